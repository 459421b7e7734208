# The "programs" component, and where ./dev package can make one, the archive.

set(programs)
if(ONOMA_CLI)
  list(APPEND programs onoma)
endif()
if(ONOMA_GUI)
  list(APPEND programs onoma-workbench)
  install(FILES onoma.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT programs)
  install(FILES onoma.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT programs)
endif()
install(TARGETS ${programs} RUNTIME_DEPENDENCY_SET needed RUNTIME COMPONENT programs)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/README.md TYPE DOC COMPONENT programs)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC COMPONENT programs)

set(ONOMA_TOOLCHAIN "" CACHE PATH "The conda environment whose libraries go into the archive")
if(LINUX AND ONOMA_GUI AND ONOMA_TOOLCHAIN)
  include(archive.cmake)
endif()
