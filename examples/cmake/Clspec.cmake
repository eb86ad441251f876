# clspec_add_kernels(TARGET SOURCES file... [SPECS file...] [FLAGS flag...])
#
# Compiles each source to NAME.spv in the build folder, and again when it, a header, a spec file or clspec changes.

find_program(CLSPEC clspec HINTS "${PROJECT_SOURCE_DIR}/node_modules/.bin" REQUIRED)

function(clspec_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;SPECS;FLAGS")
  foreach(spec IN LISTS arg_SPECS)
    cmake_path(ABSOLUTE_PATH spec)
    list(APPEND arg_FLAGS --spec "${spec}")
  endforeach()

  set(modules)
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source STEM LAST_ONLY name)
    set(module "${CMAKE_CURRENT_BINARY_DIR}/${name}.spv")
    add_custom_command(
      OUTPUT "${module}"
      COMMAND "${CLSPEC}" compile ${arg_FLAGS} "${source}" -o "${module}" -MD -MF "${module}.d"
      DEPENDS "${source}" "${CLSPEC}"
      DEPFILE "${module}.d"
      COMMENT "Compiling ${name}.spv"
      VERBATIM)
    list(APPEND modules "${module}")
  endforeach()
  add_custom_target(${target} ALL DEPENDS ${modules})
endfunction()
