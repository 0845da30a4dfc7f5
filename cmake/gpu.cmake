# Adds the kernel templates to corten_portable. A driver declares what it calls, and loads its
# vendor's library at run time, so nothing of the vendors' is needed here.

set(gpu_folder ${PROJECT_SOURCE_DIR}/src/device/gpu)
file(GLOB templates CONFIGURE_DEPENDS ${gpu_folder}/kernels/*.kernel)
add_custom_command(OUTPUT kernel_templates.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${gpu_folder}/kernels -DOUTPUT=kernel_templates.c
          -P ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  DEPENDS ${templates} ${CMAKE_CURRENT_LIST_DIR}/embed.cmake VERBATIM)
target_sources(corten_portable PRIVATE kernel_templates.c)

# No system packages wgpu-native, so a build may say where it is.
if(WEBGPU_ROOT)
  set_source_files_properties(${gpu_folder}/search.c PROPERTIES COMPILE_DEFINITIONS WEBGPU_FOLDER="${WEBGPU_ROOT}/lib")
endif()
