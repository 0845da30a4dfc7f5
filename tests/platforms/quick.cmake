# For CMAKE_PROJECT_INCLUDE. Optimising is most of the time that a build takes, so it is left to where the tests spend
# theirs: the kernels of a set that will be chosen.
function(leave_the_rest_unoptimised)
  set(targets ${kernel_targets})
  list(FILTER targets INCLUDE REGEX "^corten_plain")
  if(targets STREQUAL kernel_targets)
    set(targets "")
  endif()
  target_compile_options(corten_portable PRIVATE -O0)
  foreach(target ${targets})
    target_compile_options(${target} PRIVATE -O0 -w) # GCC would warn that it unrolls nothing
  endforeach()
endfunction()
cmake_language(DEFER CALL leave_the_rest_unoptimised)
