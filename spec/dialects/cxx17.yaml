# yaml-language-server: $schema=../schema/spec.json
format: 1
dialect: [hip, sycl, clcpp]
summary: The attributes and macros of C++17.

attributes:
  noreturn: {summary: The function never returns., subjects: [function], effect: no_return}

  nodiscard: {subjects: [function, type], arguments: any, effect: must_use}
  no_unique_address: {summary: Other members may sit in its unused bytes., subjects: [member], effect: overlap}

  # These promise or permit something, and leave the module as it is.
  maybe_unused: {subjects: [function, variable, member, type, statement], effect: may_be_unused}
  likely: {subjects: [statement, loop]}
  unlikely: {subjects: [statement, loop]}

# prettier-ignore
has_feature: [
  attribute_ext_vector_type, cxx_access_control_sfinae, cxx_aggregate_nsdmi, cxx_alias_templates, cxx_alignas,
  cxx_alignof, cxx_attributes, cxx_auto_type, cxx_binary_literals, cxx_constexpr, cxx_contextual_conversions,
  cxx_decltype, cxx_decltype_auto, cxx_default_function_template_args, cxx_defaulted_functions,
  cxx_delegating_constructors, cxx_deleted_functions, cxx_explicit_conversions, cxx_generalized_initializers,
  cxx_generic_lambdas, cxx_implicit_moves, cxx_inheriting_constructors, cxx_init_captures, cxx_inline_namespaces,
  cxx_lambdas, cxx_local_type_template_args, cxx_noexcept, cxx_nonstatic_member_init, cxx_nullptr, cxx_override_control,
  cxx_range_for, cxx_raw_string_literals, cxx_reference_qualified_functions, cxx_relaxed_constexpr,
  cxx_return_type_deduction, cxx_rvalue_references, cxx_static_assert, cxx_strong_enums, cxx_trailing_return,
  cxx_unicode_literals, cxx_unrestricted_unions, cxx_user_literals, cxx_variable_templates, cxx_variadic_templates,
]

macros:
  __cplusplus: 201703L

  __cpp_aggregate_bases: 201603L
  __cpp_aggregate_nsdmi: 201304L
  __cpp_capture_star_this: 201603L
  __cpp_deduction_guides: 201703L
  __cpp_guaranteed_copy_elision: 201606L
  __cpp_inheriting_constructors: 201511L
  __cpp_initializer_lists: 200806L
  __cpp_nontype_template_parameter_auto: 201606L
  __cpp_raw_strings: 200710L
  __cpp_ref_qualifiers: 200710L
  __cpp_structured_bindings: 201606L
  __cpp_user_defined_literals: 200809L
  __cpp_variadic_using: 201611L
  __cpp_alias_templates: 200704L
  __cpp_attributes: 200809L
  __cpp_binary_literals: 201304L
  __cpp_constexpr: 201603L
  __cpp_decltype: 200707L
  __cpp_decltype_auto: 201304L
  __cpp_delegating_constructors: 200604L
  __cpp_fold_expressions: 201603L
  __cpp_generic_lambdas: 201304L
  __cpp_hex_float: 201603L
  __cpp_if_constexpr: 201606L
  __cpp_init_captures: 201304L
  __cpp_inline_variables: 201606L
  __cpp_lambdas: 200907L
  __cpp_nested_namespace_definitions: 201411L
  __cpp_nsdmi: 200809L
  __cpp_range_based_for: 201603L
  __cpp_return_type_deduction: 201304L
  __cpp_rvalue_references: 200610L
  __cpp_static_assert: 201411L
  __cpp_variable_templates: 201304L
  __cpp_variadic_templates: 200704L
