# What differs between systems in the build, as src/platform holds what differs in the code. It sets:
#   processor                     x86_64, arm64, or another that gets only the plain kernels
#   platform_sources              of src/platform
#   has_shared_libraries          and for one, shared_library_link_options
#   program_link_options          that a program needs with the static library
#   thread_local_flags            for the files that have thread-local variables
#   thread_flags, own_folder      for pkg-config, and for a run path

if(MSVC)
  message(FATAL_ERROR "Corten needs GCC or Clang, for their vector extension. On Windows, use MinGW-w64.")
endif()

set(processor ${CMAKE_SYSTEM_PROCESSOR})
if(EMSCRIPTEN)
  set(processor wasm)
elseif(APPLE AND CMAKE_OSX_ARCHITECTURES MATCHES ";")
  message(FATAL_ERROR "Each architecture has its own kernels. Build them apart, and join the libraries with lipo.")
elseif(APPLE AND CMAKE_OSX_ARCHITECTURES)
  set(processor ${CMAKE_OSX_ARCHITECTURES})
endif()
string(REPLACE AMD64 x86_64 processor ${processor})
string(REGEX REPLACE "aarch64|ARM64" arm64 processor ${processor})

set(platform_folder ${PROJECT_SOURCE_DIR}/src/platform)
file(GLOB platform_sources CONFIGURE_DEPENDS ${platform_folder}/posix/*.c)
set(has_shared_libraries ON)
set(thread_flags -pthread)
set(own_folder $ORIGIN)

if(WIN32)
  file(GLOB platform_sources CONFIGURE_DEPENDS ${platform_folder}/windows/*.c)
  set(shared_library_link_options -static-libgcc)
  set(program_link_options -static-libgcc)
  target_compile_definitions(corten_flags INTERFACE CT_EXPORTING)
  # GCC does not align the stack past 16 bytes there, but spills AVX registers as if it did (its bug 54412).
  target_compile_options(corten_flags INTERFACE $<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
elseif(APPLE)
  # A library with thread-local variables is never unloaded there, so it needs no option for that.
  set(own_folder @loader_path)
elseif(EMSCRIPTEN)
  set(has_shared_libraries OFF)
  set(thread_flags "")
  target_compile_options(corten_flags INTERFACE -msimd128)
  # Or else LLVM 14 misplaces them, where a library built for threads is linked into a program without.
  set(thread_local_flags -ftls-model=local-exec)
  # The stack would be 64 KiB in later releases, and a malloc that failed would abort.
  set(program_link_options -sTOTAL_STACK=4MB -sALLOW_MEMORY_GROWTH)
else()
  # dlclose leaves it mapped, since its worker threads may be running.
  set(shared_library_link_options LINKER:-Bsymbolic-functions LINKER:-z,nodelete)
  # The op table is mostly pointers, whose relocations take 440 KB unless they are packed. The loader must know the packed
  # form, as glibc does from 2.36 on, so it is tried. A wheel is also for older systems than the one that builds it.
  if(NOT CMAKE_CROSSCOMPILING AND NOT SKBUILD)
    include(CheckCSourceRuns)
    set(CMAKE_REQUIRED_LINK_OPTIONS -fPIE -pie LINKER:--fatal-warnings LINKER:-z,pack-relative-relocs)
    check_c_source_runs("int zero, *pointer = &zero; int main(void) { return *pointer; }" CORTEN_CAN_PACK_RELOCATIONS)
    unset(CMAKE_REQUIRED_LINK_OPTIONS)
  endif()
  if(CORTEN_CAN_PACK_RELOCATIONS)
    list(APPEND shared_library_link_options LINKER:-z,pack-relative-relocs)
  endif()
endif()

# Where the file is that goes with `library` at run time, and the name that outlasts its small updates.
function(find_loadable library folder_result file_result)
  get_filename_component(folder ${library} DIRECTORY)
  if(NOT has_shared_libraries)
    message(FATAL_ERROR "${library} would be loaded at run time, which WebAssembly cannot do. Turn its option off.")
  elseif(WIN32)
    execute_process(COMMAND ${CMAKE_DLLTOOL} --identify ${library} OUTPUT_VARIABLE file
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    get_filename_component(folder ${folder}/../bin ABSOLUTE)
  elseif(APPLE)
    # What was found may be the SDK's stub for a library of the system's.
    get_filename_component(file ${library} NAME_WLE)
    string(APPEND file .dylib)
  else()
    file(REAL_PATH ${library} path)
    string(REGEX MATCH "^(.*)/([^/]*\\.so(\\.[0-9]+)?)[^/]*$" _ ${path})
    set(folder ${CMAKE_MATCH_1})
    set(file ${CMAKE_MATCH_2})
  endif()
  set(${folder_result} ${folder} PARENT_SCOPE)
  set(${file_result} ${file} PARENT_SCOPE)
endfunction()

# The commands that join objects into one, in which only the public names are global.
function(prelink_commands result output objects)
  if(APPLE)
    set(commands COMMAND ${CMAKE_C_COMPILER} -arch ${processor} -r -nostdlib -o ${output} ${objects})
  elseif(WIN32)
    set(commands COMMAND ${CMAKE_LINKER} -r -o ${output} ${objects}
                 COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=ct_* --keep-global-symbol=.refptr.*
                         --remove-section=.drectve ${output})
  else()
    set(commands COMMAND ${CMAKE_LINKER} -r -o ${output} ${objects} COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${output})
  endif()
  set(${result} ${commands} PARENT_SCOPE)
endfunction()
