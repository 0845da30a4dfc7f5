find_package(Ruby 3.1 REQUIRED)

# Ruby finds it as corten/native, with <build>/ruby on its load path.
file(GLOB extension_sources CONFIGURE_DEPENDS extension/*.c)
add_library(corten_ruby MODULE ${extension_sources})
set(package ${PROJECT_BINARY_DIR}/ruby/corten)
set_target_properties(corten_ruby PROPERTIES PREFIX "" OUTPUT_NAME native LIBRARY_OUTPUT_DIRECTORY ${package})
target_compile_definitions(corten_ruby PRIVATE _GNU_SOURCE)
include(CheckSymbolExists)
check_symbol_exists(makecontext ucontext.h HAS_MAKECONTEXT)
target_compile_definitions(corten_ruby PRIVATE $<$<BOOL:${HAS_MAKECONTEXT}>:HAS_MAKECONTEXT>)
target_include_directories(corten_ruby SYSTEM PRIVATE ${Ruby_INCLUDE_DIRS})
target_link_libraries(corten_ruby PRIVATE corten::static)
target_link_options(corten_ruby PRIVATE LINKER:--exclude-libs,ALL)
