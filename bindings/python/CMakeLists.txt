find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB extension_sources CONFIGURE_DEPENDS extension/*.c)

function(add_extension target)
  Python_add_library(${target} MODULE ${extension_sources} ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME _native.abi3)
  # The limited API makes calls of what are otherwise macros, so each should be as short as it can.
  target_compile_options(${target} PRIVATE -fno-plt)
  target_link_libraries(${target} PRIVATE corten::static)
  target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
endfunction()

# An importable package in the build tree: PYTHONPATH=<build>/<folder>.
function(add_package target folder)
  set(package ${PROJECT_BINARY_DIR}/${folder}/corten)
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package})
  file(GLOB members CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/corten corten/*)
  list(FILTER members EXCLUDE REGEX "^__pycache__$|\\.pyi$")
  file(MAKE_DIRECTORY ${package})
  # Python would prefer an extension for its own version, if an earlier build had left one.
  file(GLOB outdated ${package}/_native.cpython-*)
  foreach(extension ${outdated})
    file(REMOVE ${extension})
  endforeach()
  file(CREATE_LINK ${PROJECT_BINARY_DIR}/libcorten-mpi.so.0 ${package}/libcorten-mpi.so.0 SYMBOLIC)
  foreach(member ${members})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/corten/${member} ${package}/${member} SYMBOLIC)
  endforeach()
endfunction()

add_extension(_native)
if(SKBUILD)
  install(TARGETS _native LIBRARY DESTINATION corten)
  if(TARGET corten_mpi)
    install(TARGETS corten_mpi LIBRARY DESTINATION corten NAMELINK_SKIP)
  endif()
  return()
endif()
add_package(_native python)

if(NOT CORTEN_TESTS)
  return()
endif()

# The same with the example's plug-in registered, for `make test-on-toy`.
set(toy ${PROJECT_SOURCE_DIR}/examples/backend)
add_extension(native_with_toy ${toy}/toy.c ${PROJECT_SOURCE_DIR}/tests/c/register_toy.c)
target_include_directories(native_with_toy PRIVATE ${toy})
set_target_properties(native_with_toy PROPERTIES EXCLUDE_FROM_ALL ON)
add_package(native_with_toy python-with-toy)
