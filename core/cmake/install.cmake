# The "library" component: what find_package(onoma) needs. Only the headers of the public interface are installed.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/onoma)
set(version_file ${CMAKE_CURRENT_BINARY_DIR}/onoma-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion)

target_sources(onoma-core PUBLIC FILE_SET HEADERS FILES onoma/onoma.h onoma/base/error.h)
install(TARGETS onoma-core EXPORT onoma-targets ARCHIVE COMPONENT library FILE_SET HEADERS COMPONENT library)
install(EXPORT onoma-targets NAMESPACE onoma:: DESTINATION ${package_folder} COMPONENT library)
install(FILES cmake/onoma-config.cmake cmake/FindLibUV.cmake ${version_file}
  DESTINATION ${package_folder} COMPONENT library)
