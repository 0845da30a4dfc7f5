include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/corten)
install(TARGETS ${corten_libraries} EXPORT corten)
if(TARGET corten_mpi)
  install(TARGETS corten_mpi)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/corten TYPE INCLUDE)
install(EXPORT corten NAMESPACE corten:: FILE corten-config.cmake DESTINATION ${package_dir})
# Any later version serves a program written for an earlier one.
write_basic_package_version_file(${PROJECT_BINARY_DIR}/corten-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/corten-config-version.cmake DESTINATION ${package_dir})

# Paths are relative to the .pc file, so that `cmake --install --prefix` and a moved tree both work.
file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM CMAKE_DL_LIBS PREPEND -l OUTPUT_VARIABLE loader_flags)
string(JOIN " " pc_private_libs -lm ${loader_flags} ${thread_flags} ${program_link_options})
string(PREPEND pc_private_libs "${corten_link_flags}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/corten.pc.in ${PROJECT_BINARY_DIR}/corten.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/corten.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
