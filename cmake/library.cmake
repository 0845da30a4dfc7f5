# Defines corten::corten (shared) and corten::static.

include(CheckCCompilerFlag)
find_package(Threads REQUIRED)
set(corten_dependencies m ${CMAKE_DL_LIBS} ${CMAKE_THREAD_LIBS_INIT})

add_library(corten_flags INTERFACE)
target_include_directories(corten_flags INTERFACE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(corten_flags INTERFACE _GNU_SOURCE)
# No contraction: a vector loop and its scalar tail must round alike. Kernels ask for fused operations by name.
target_compile_options(corten_flags INTERFACE -pedantic -Wmissing-prototypes
                       -ffp-contract=off -fno-math-errno -fno-trapping-math)
if(CMAKE_C_FLAGS MATCHES "-fsanitize=address")
  target_compile_definitions(corten_flags INTERFACE CORTEN_SANITIZED)
endif()
target_compile_definitions(corten_flags INTERFACE $<$<NOT:$<BOOL:${CORTEN_ASSERTIONS}>>:NDEBUG>)
# Clang warns of each loop that was allowed to vectorise and did not, as under a sanitiser.
target_compile_options(corten_flags INTERFACE $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-pass-failed>)
foreach(flag -mtls-dialect=gnu2 -fno-semantic-interposition -fno-plt)
  string(MAKE_C_IDENTIFIER "has${flag}" has_flag)
  check_c_compiler_flag("-Werror ${flag}" ${has_flag})
  if(${has_flag})
    target_compile_options(corten_flags INTERFACE ${flag})
  endif()
endforeach()

include(${CMAKE_CURRENT_LIST_DIR}/platform.cmake)

# Finds a library, unless its option CORTEN_<NAME> is off, and defines CORTEN_WITH_<NAME>. It is linked, or with
# AT_FIRST_USE loaded from <NAME>_FILE at run time.
function(add_dependency name library header package)
  if(NOT CORTEN_${name})
    return()
  endif()
  if(header)
    find_path(${name}_INCLUDE_DIR ${header})
  endif()
  find_library(${name}_LIBRARY ${library})
  if((header AND NOT ${name}_INCLUDE_DIR) OR NOT ${name}_LIBRARY)
    message(FATAL_ERROR "${library} is missing. Install it (Debian: ${package}), or configure with -DCORTEN_${name}=OFF.")
  endif()
  target_include_directories(corten_flags SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
  target_compile_definitions(corten_flags INTERFACE CORTEN_WITH_${name})
  if(ARGN STREQUAL "AT_FIRST_USE")
    find_loadable(${${name}_LIBRARY} folder file)
    target_compile_definitions(corten_flags INTERFACE ${name}_FOLDER="${folder}" ${name}_FILE="${file}")
    return()
  endif()
  set(corten_dependencies ${${name}_LIBRARY} ${corten_dependencies} PARENT_SCOPE)
  set(corten_link_flags "-l${library} ${corten_link_flags}" PARENT_SCOPE)
endfunction()

add_dependency(JANSSON jansson jansson.h libjansson-dev)
add_dependency(ZLIB z zlib.h zlib1g-dev)
add_dependency(LIBZIP zip zip.h libzip-dev AT_FIRST_USE)
add_dependency(PROTOBUF protobuf-c protobuf-c/protobuf-c.h libprotobuf-c-dev AT_FIRST_USE)
add_dependency(LAPACK lapack "" libopenblas-dev AT_FIRST_USE)

file(GLOB_RECURSE portable_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.c)
list(FILTER portable_sources EXCLUDE REGEX "/src/(dist/mpi|generated/kernels|device/cpu/kernels|platform/[a-z]+)/")
list(APPEND portable_sources ${platform_sources})
include(${CMAKE_CURRENT_LIST_DIR}/onnx.cmake)
add_library(corten_portable OBJECT ${portable_sources})
target_link_libraries(corten_portable PRIVATE corten_flags)
target_compile_options(corten_portable PRIVATE ${thread_local_flags})
# Outside the kernels, most copies are of a few dimensions or a small struct. GCC would make `rep movs` of those,
# which takes ten nanoseconds to start.
foreach(flag -fno-tree-loop-distribute-patterns -mstringop-strategy=libcall)
  string(MAKE_C_IDENTIFIER "has${flag}" has_flag)
  check_c_compiler_flag("-Werror ${flag}" ${has_flag})
  if(${has_flag})
    target_compile_options(corten_portable PRIVATE ${flag})
  endif()
endforeach()
# Every op passes through these files. As one unit they inline into each other. Linters need them apart.
set(hot_sources ${portable_sources})
list(FILTER hot_sources INCLUDE REGEX "/src/((core|launch|dispatch|autograd|call)/[^/]*|platform/posix/memory.c|ops/.*pointwise.c)$")
set_source_files_properties(${hot_sources} PROPERTIES UNITY_GROUP hot)
# And every op in a fused scope, through these.
set(queue_sources ${portable_sources})
list(FILTER queue_sources INCLUDE REGEX "/src/fusion/(tape|bindings|queue|run).c$")
set_source_files_properties(${queue_sources} PROPERTIES UNITY_GROUP queue)
if(NOT CMAKE_EXPORT_COMPILE_COMMANDS)
  set_target_properties(corten_portable PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()
# The rest, but for the CPU's planners, spends its time in calls, so unrolling and cloning would only make it larger.
set(calm_sources ${portable_sources})
list(REMOVE_ITEM calm_sources ${hot_sources})
list(FILTER calm_sources EXCLUDE REGEX "/src/device/(cpu/.*|[^/]*)$")
set_source_files_properties(${calm_sources} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O2;-ftree-vectorize>")
# An ONNX file can give any number for a size. What wraps round is then refused by the op that gets it.
set_property(SOURCE ${onnx_sources} APPEND PROPERTY COMPILE_OPTIONS -fwrapv $<$<CONFIG:Release>:-Os>)
include(${CMAKE_CURRENT_LIST_DIR}/gpu.cmake)
set(corten_objects $<TARGET_OBJECTS:corten_portable>)

# The kernels are compiled once per instruction set, and one set is chosen at run time.
set(corten_isas plain)
if(processor STREQUAL "x86_64")
  list(APPEND corten_isas avx2 avx512)
elseif(processor STREQUAL "arm64")
  list(APPEND corten_isas neon)
endif()
if(CORTEN_WIDEST_ISA)
  list(FIND corten_isas ${CORTEN_WIDEST_ISA} widest)
  if(widest LESS 0)
    message(FATAL_ERROR "CORTEN_WIDEST_ISA is ${CORTEN_WIDEST_ISA}; for this processor it must be one of ${corten_isas}.")
  endif()
  math(EXPR isa_count "${widest} + 1")
  list(SUBLIST corten_isas 0 ${isa_count} corten_isas)
endif()
foreach(isa ${corten_isas})
  string(TOUPPER WITH_${isa}_KERNELS definition)
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/device/cpu/isa.c ${PROJECT_SOURCE_DIR}/src/device/cpu/quantized/block_kernels.c
               APPEND PROPERTY COMPILE_DEFINITIONS ${definition})
endforeach()
# Where there is a better set, hardly any processor takes the plain one.
if(NOT corten_isas STREQUAL "plain")
  set(plain_flags $<$<CONFIG:Release>:-Os>)
endif()
set(avx2_flags -mavx2 -mfma -mf16c -mtune=haswell)
set(avx512_flags -mavx512f -mavx512bw -mavx512dq -mavx512vl -mfma -mf16c -mprefer-vector-width=512)
# A compiler uses AMX only where the source asks for it.
if(processor STREQUAL "x86_64")
  check_c_compiler_flag(-mamx-bf16 CORTEN_COMPILER_HAS_AMX)
endif()
if(CORTEN_COMPILER_HAS_AMX)
  list(APPEND avx512_flags -mamx-tile -mamx-bf16)
endif()
set(kernel_folder ${PROJECT_SOURCE_DIR}/src/device/cpu/kernels)
file(GLOB kernel_sources CONFIGURE_DEPENDS ${kernel_folder}/*.c ${PROJECT_SOURCE_DIR}/src/generated/kernels/*.c)
file(GLOB lane_sources CONFIGURE_DEPENDS ${kernel_folder}/lanes/*.c)
file(GLOB float_lane_sources CONFIGURE_DEPENDS ${kernel_folder}/float_lanes/*.c)

# These are vectorised and specialised by hand, and -O3 would only make them several times as large.
set(image_kernels pixels.c float_lanes/grid_sample.c float_lanes/max_pool.c float_lanes/resample.c float_lanes/unfold.c
                  float_lanes/depthwise.c float_lanes/panels.c)
list(TRANSFORM image_kernels PREPEND ${kernel_folder}/)
set_source_files_properties(${image_kernels} PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O2>)

function(add_kernels target isa)
  add_library(${target} OBJECT ${ARGN})
  target_link_libraries(${target} PRIVATE corten_flags)
  # Kernels have their own loops for unit strides, so GCC need not add more.
  target_compile_options(${target} PRIVATE ${${isa}_flags} $<$<C_COMPILER_ID:GNU>:-fno-version-loops-for-strides>)
  target_compile_definitions(${target} PRIVATE ISA=${isa} ISA_HEADER="device/cpu/kernels/vector_${isa}.h")
  set(corten_objects ${corten_objects} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
  set(kernel_targets ${kernel_targets} ${target} PARENT_SCOPE)
endfunction()

# A function's several vectors are to be interleaved, which GCC does for x86 only if it is asked.
set_source_files_properties(${kernel_folder}/lanes/map.c PROPERTIES COMPILE_OPTIONS
                            "$<$<C_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")

foreach(isa ${corten_isas})
  add_kernels(corten_${isa} ${isa} ${kernel_sources})
  # Some are also compiled once per lane dtype. See kernels/lane.h.
  foreach(lane f32 f64 i32 i64 u64)
    set(sources ${lane_sources})
    if(lane MATCHES "^f")
      list(APPEND sources ${float_lane_sources})
    endif()
    add_kernels(corten_${isa}_${lane} ${isa} ${sources})
    string(TOUPPER ${lane} upper_lane)
    target_compile_definitions(corten_${isa}_${lane} PRIVATE LANE=${lane} LANE_${upper_lane}=1)
  endforeach()
endforeach()

# Products with quantised weights are compiled once more where a set has an optional dot product of bytes.
file(GLOB block_sources CONFIGURE_DEPENDS ${kernel_folder}/blocks/*.c)
set_source_files_properties(${block_sources} PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O2>)
set(avx512_extension vnni)
set(vnni_dots_flags -mavx512vnni)
set(neon_extension dotprod)
# Every Mac on Arm has it, and the flag would take away other things that the compiler assumes there.
set(dotprod_dots_flags $<$<NOT:$<PLATFORM_ID:Darwin>>:-march=armv8.2-a+dotprod>)
foreach(isa ${corten_isas})
  foreach(dots ${isa} ${${isa}_extension})
    add_kernels(corten_${dots}_blocks ${isa} ${block_sources})
    target_compile_definitions(corten_${dots}_blocks PRIVATE DOTS=${dots})
    target_compile_options(corten_${dots}_blocks PRIVATE ${${dots}_dots_flags})
  endforeach()
endforeach()

if(EMSCRIPTEN)
  # Its tools cannot make a name local. With every object linked, a clash with one of the program's is at least an error.
  add_library(corten_static STATIC ${corten_objects})
  target_link_options(corten_static INTERFACE "SHELL:-Wl,--whole-archive $<TARGET_FILE:corten_static> -Wl,--no-whole-archive")
else()
  # An archive would expose the hidden names to the program's linker, so they are resolved and made local first.
  set(prelinked ${PROJECT_BINARY_DIR}/corten${CMAKE_C_OUTPUT_EXTENSION})
  set(object_list ${PROJECT_BINARY_DIR}/objects-$<CONFIG>.txt) # too long for a command line on Windows
  file(GENERATE OUTPUT ${object_list} CONTENT "\"$<JOIN:${corten_objects},\"\n\">\"\n")
  prelink_commands(prelink ${prelinked} @${object_list})
  add_custom_command(OUTPUT ${prelinked} ${prelink} DEPENDS corten_portable ${kernel_targets} ${corten_objects} VERBATIM)
  add_library(corten_static STATIC ${prelinked})
endif()
set_target_properties(corten_static PROPERTIES OUTPUT_NAME corten EXPORT_NAME static LINKER_LANGUAGE C)
target_link_options(corten_static INTERFACE ${program_link_options})
add_library(corten::static ALIAS corten_static)
set(corten_libraries corten_static)

if(has_shared_libraries)
  add_library(corten SHARED ${corten_objects})
  # The ABI only grows, so the soname never changes.
  set_target_properties(corten PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
  target_link_options(corten PRIVATE ${shared_library_link_options})
  add_library(corten::corten ALIAS corten)
  list(APPEND corten_libraries corten)
else()
  add_library(corten::corten ALIAS corten_static)
endif()

foreach(library ${corten_libraries})
  target_link_libraries(${library} PRIVATE ${corten_dependencies})
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

list(JOIN corten_isas ", " isa_names)
message(STATUS "Corten ${PROJECT_VERSION}: CPU kernels for ${isa_names}")
