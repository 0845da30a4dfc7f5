find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR "cmocka is missing. Install it (Debian: libcmocka-dev), or configure with -DCORTEN_TESTS=OFF.")
endif()

if(EMSCRIPTEN)
  # `main` runs on a thread of its own, since a thread starts only while the first one is idle.
  add_link_options(-pthread -sPROXY_TO_PTHREAD -sEXIT_RUNTIME -sDEFAULT_PTHREAD_STACK_SIZE=1MB -Wno-pthreads-mem-growth)
endif()

add_library(test_support STATIC system.c)
target_compile_definitions(test_support PUBLIC _GNU_SOURCE)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC ${CMOCKA_LIBRARY} ${CMAKE_DL_LIBS} Threads::Threads m)
target_link_options(test_support PUBLIC ${program_link_options})

file(GLOB test_sources CONFIGURE_DEPENDS test_*.c)
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_compile_definitions(${name} PRIVATE $<$<BOOL:${CORTEN_LAPACK}>:WITH_LAPACK>
                                             $<$<BOOL:${CORTEN_PROTOBUF}>:WITH_PROTOBUF>)
  target_compile_options(${name} PRIVATE -pedantic)
  target_link_libraries(${name} PRIVATE corten::corten test_support)
  add_test(NAME ${name} COMMAND ${name})
  # These run their work again for each allocation in it.
  if(name MATCHES failing)
    set_tests_properties(${name} PROPERTIES LABELS sweep)
  endif()
endforeach()
set_tests_properties(test_endurance PROPERTIES LABELS long)

# These reach inside the library.
foreach(name launches planned_products planned_programs programs)
  add_executable(${name} ${name}.c ${corten_objects})
  target_link_libraries(${name} PRIVATE corten_flags ${corten_dependencies} test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# It includes one kernel, and needs no library.
add_executable(pair_products pair_products.c)
target_link_libraries(pair_products PRIVATE corten_flags test_support)
add_test(NAME pair_products COMMAND pair_products)

add_executable(older_program older_program.c)
target_link_libraries(older_program PRIVATE corten::corten)
add_test(NAME older_program COMMAND older_program)

if(NOT has_shared_libraries)
  add_test(NAME unloading COMMAND ${CMAKE_COMMAND} -E echo "Skipped unloading: there are no shared libraries here")
  set_tests_properties(unloading PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
  return()
endif()

# It does not link the library, but loads plug-ins that do.
add_executable(unloading unloading.c)
target_link_libraries(unloading PRIVATE test_support)
foreach(library corten static)
  add_library(plugin_${library} SHARED plugin.c)
  target_link_libraries(plugin_${library} PRIVATE corten::${library})
  add_dependencies(unloading plugin_${library})
endforeach()
add_test(NAME unloading COMMAND unloading $<TARGET_FILE:plugin_corten> $<TARGET_FILE:plugin_static>)
