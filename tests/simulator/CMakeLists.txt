# Libraries that stand in for NVIDIA's and AMD's, under their names. See simulator.h. They are compiled against the
# vendors' own headers, and so check the declarations that the drivers have.
set(cuda_roots ${CUDAToolkit_ROOT} $ENV{CUDA_HOME} /usr/local/cuda)
find_path(CUDA_INCLUDE_DIR nvrtc.h HINTS ${cuda_roots} PATH_SUFFIXES include REQUIRED)
find_path(CUDNN_INCLUDE_DIR cudnn_graph.h HINTS ${cuda_roots} PATH_SUFFIXES include REQUIRED)
find_path(HIP_INCLUDE_DIR hip/hiprtc.h HINTS $ENV{ROCM_PATH} /opt/rocm PATH_SUFFIXES include REQUIRED)
find_library(CUDA_LIBRARY nvrtc HINTS ${cuda_roots} PATH_SUFFIXES lib64 lib REQUIRED)
find_library(CUDNN_LIBRARY cudnn HINTS ${cuda_roots} PATH_SUFFIXES lib64 lib REQUIRED)
find_library(HIP_LIBRARY amdhip64 HINTS $ENV{ROCM_PATH} /opt/rocm PATH_SUFFIXES lib REQUIRED)

add_library(simulator SHARED cublas.c cuda.c cudnn.c cudnn_engine.c hip.c hipblas.c machine.c)
set_target_properties(simulator PROPERTIES C_VISIBILITY_PRESET default)
target_compile_options(simulator PUBLIC -idirafter${CUDA_INCLUDE_DIR} -idirafter${CUDNN_INCLUDE_DIR}
                       -idirafter${HIP_INCLUDE_DIR})
target_compile_definitions(simulator PUBLIC _GNU_SOURCE __HIP_PLATFORM_AMD__ REAL_NVRTC="${CUDA_LIBRARY}"
                           REAL_HIPRTC="${HIP_LIBRARY}" KERNEL_SHIM="${CMAKE_CURRENT_SOURCE_DIR}/kernel_shim.h")
target_link_libraries(simulator PUBLIC ${CMAKE_DL_LIBS} Threads::Threads m)
foreach(name libcuda.so.1 libcublasLt.so.13 libcublasLt.so.12 libcudnn.so.9 libamdhip64.so.7 libhiprtc.so.6
        libhipblaslt.so.0)
  file(CREATE_LINK libsimulator.so ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
endforeach()

foreach(release 12 13)
  add_library(nvrtc${release} MODULE nvrtc.c)
  set_target_properties(nvrtc${release} PROPERTIES C_VISIBILITY_PRESET default OUTPUT_NAME nvrtc SUFFIX .so.${release})
  target_compile_definitions(nvrtc${release} PRIVATE RELEASE=${release})
  target_link_libraries(nvrtc${release} PRIVATE simulator)
endforeach()

# In a folder of its own, since it takes the place of a library that the other tests want.
find_library(OPENCL_LIBRARY OpenCL REQUIRED)
add_library(frugal_opencl MODULE frugal_opencl.c)
set_target_properties(frugal_opencl PROPERTIES C_VISIBILITY_PRESET default OUTPUT_NAME OpenCL SUFFIX .so.1
                      LIBRARY_OUTPUT_DIRECTORY frugal)
target_compile_definitions(frugal_opencl PRIVATE REAL_OPENCL="${OPENCL_LIBRARY}")
target_link_libraries(frugal_opencl PRIVATE simulator)

# Where tests/audit finds the vendors' own files.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/vendors.txt
     "${CUDNN_LIBRARY}\n${CUDA_INCLUDE_DIR}\n${CUDNN_INCLUDE_DIR}\n${HIP_INCLUDE_DIR}\n${WEBGPU_ROOT}/include\n")
