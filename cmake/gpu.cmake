# Adds the kernel templates and the GPU drivers to corten_portable. A driver declares what it calls, and loads its
# vendor's library at run time, so nothing of the vendors' is needed here.

set(backends ${PROJECT_SOURCE_DIR}/src/backend)
file(GLOB templates CONFIGURE_DEPENDS ${backends}/gpu/kernels/*.kernel)
add_custom_command(OUTPUT kernel_templates.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${backends}/gpu/kernels -DOUTPUT=kernel_templates.c
          -P ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  DEPENDS ${templates} ${CMAKE_CURRENT_LIST_DIR}/embed.cmake VERBATIM)
target_sources(corten_portable PRIVATE kernel_templates.c)

file(GLOB drivers CONFIGURE_DEPENDS ${backends}/cuda/*.c ${backends}/hip/*.c ${backends}/opencl/*.c
     ${backends}/webgpu/*.c)
target_sources(corten_portable PRIVATE ${drivers})

# No system packages wgpu-native, so a build may say where it is.
if(WEBGPU_ROOT)
  set_source_files_properties(${backends}/gpu/search.c PROPERTIES COMPILE_DEFINITIONS WEBGPU_FOLDER="${WEBGPU_ROOT}/lib")
endif()
