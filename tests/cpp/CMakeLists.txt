# One program, so that linking it also shows that the headers define nothing twice.
file(GLOB test_sources CONFIGURE_DEPENDS test_*.cpp)
add_executable(test_cpp main.cpp ${test_sources})
target_compile_features(test_cpp PRIVATE cxx_std_17)
# The library does the work, and optimising the calls to it would only slow the build.
target_compile_options(test_cpp PRIVATE -pedantic -O0)
target_include_directories(test_cpp SYSTEM PRIVATE ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_cpp PRIVATE corten::corten ${CMOCKA_LIBRARY} Threads::Threads)
add_test(NAME test_cpp COMMAND test_cpp)
