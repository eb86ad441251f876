# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_work_group_uniform_arithmetic
summary: Logical, bitwise and multiplying reductions and scans across a work-group.
effects: convergent
available: cl >= 2.0
guarantees: [SPV_KHR_uniform_group_instructions]

builtins:
  - signature: int work_group_{span}_logical_{operator}(int predicate)
    for:
      span, Span, count: &spans
        - [reduce, Reduce, size]
        - [scan_inclusive, InclusiveScan, id + 1]
        - [scan_exclusive, ExclusiveScan, id]
      operator, Op, vote, verdict, fold, identity:
        - [and, OpGroupLogicalAndKHR, predicate == 0, votes == 0, a && b, 1]
        - [or, OpGroupLogicalOrKHR, predicate != 0, votes != 0, a || b, 0]
        - [xor, OpGroupLogicalXorKHR, predicate != 0, votes & 1, a != b, 0]
    summary: Combines the predicates of all work-items, of those up to this one, or of those before it.
    lower:
      - op: Op<bool>(Workgroup, Span, cast<bool>(predicate))
      - body: |
          int votes = work_group_{span}_add(vote);
          return verdict;
    examples:
      # Each work-group starts at another place in the list.
      - global: [12]
        local: [3]
        code: |
          int values[] = {2, 256, -1, 0, 0, 0, 4, 0, 1, 0, 8, 0};
          size_t id = get_local_id(0), size = 3, first = get_group_id(0) * size;
          bool a = {identity};
          for (size_t i = 0; i < {count}; i++) { bool b = values[first + i]; a = {fold}; }
          (work_group_{span}_logical_{operator}(values[first + id]) != 0) == a

  - signature: T work_group_{span}_{operator}(T value)
    for:
      T: [int, uint, long, ulong]
      span, Span, count: *spans
      operator, Op, fold, identity:
        - [and, OpGroupBitwiseAndKHR, a & b, -1]
        - [or, OpGroupBitwiseOrKHR, a | b, 0]
        - [xor, OpGroupBitwiseXorKHR, a ^ b, 0]
    summary: Combines the bits of all work-items, of those up to this one, or of those before it.
    lower:
      - op: Op(Workgroup, Span, value)
      - body: |
          typedef __unsigned(T) U;
          U result = 0;
          for (int bit = 0; bit < __bits(T); bit++)
            result |= (U)work_group_{span}_logical_{operator}((int)(value >> bit & 1)) << bit;
          return result;
    examples:
      - local: [5]
        code: |
          {T} values[] = {0x3d, 0x37, -9, 0x1e, INT_MIN + 0x55}, a = {identity};
          size_t id = get_local_id(0), size = 5;
          for (size_t i = 0; i < {count}; i++) { {T} b = values[i]; a = {fold}; }
          work_group_{span}_{operator}(values[id]) == a
      - {local: [8], code: work_group_reduce_or(0x80UL << 8 * get_local_id(0)) == 0x8080808080808080}

  - signature: T work_group_{span}_mul(T value)
    for:
      T: collective_type
      span, Span, count: *spans
    summary: Multiplies the values of all work-items, of those up to this one, or of those before it.
    lower:
      - {where: is_float(T), op: "OpGroupFMulKHR(Workgroup, Span, value)"}
      - {where: is_integer(T), op: "OpGroupIMulKHR(Workgroup, Span, value)"}
      # No core collective multiplies, and a function has no local memory, so this takes a step for each work-item.
      - body: |
          size_t width = get_local_size(0), height = get_local_size(1);
          size_t id = get_local_linear_id(), size = width * height * get_local_size(2);
          T product = 1;
          for (size_t i = 0; i < size; i++) {
            T factor = work_group_broadcast(value, i % width, i / width % height, i / width / height);
            if (i < count) product *= factor;
          }
          return product;
    examples:
      - local: [2, 3, 2]
        code: |
          {T} values[] = {2, 3, -1, 1, 5, 1, -2, 1, 1, 7, -1, 2}, a = 1;
          size_t id = get_local_linear_id(), size = 12;
          for (size_t i = 0; i < {count}; i++) a *= values[i];
          work_group_{span}_mul(values[id]) == a
