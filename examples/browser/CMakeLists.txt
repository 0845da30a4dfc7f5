# The folder that this builds into is the whole site.
add_executable(reader reader.c)
target_compile_options(reader PRIVATE -pedantic)
target_link_libraries(reader PRIVATE corten::corten)
target_link_options(reader PRIVATE -sMODULARIZE -sEXPORT_NAME=loadReader -sENVIRONMENT=web
                                   -sEXPORTED_RUNTIME_METHODS=ccall)
foreach(file index.html page.css page.js ../digits/digits.csv)
  configure_file(${file} ${CMAKE_CURRENT_BINARY_DIR} COPYONLY)
endforeach()
