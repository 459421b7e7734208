# Defines LibUV::LibUV. Neither Debian's libuv nor conda-forge's comes with a CMake package.
include(FindPackageHandleStandardArgs)

find_path(LibUV_INCLUDE_DIR uv.h)
find_library(LibUV_LIBRARY NAMES uv libuv)
find_package_handle_standard_args(LibUV REQUIRED_VARS LibUV_LIBRARY LibUV_INCLUDE_DIR)

if(LibUV_FOUND AND NOT TARGET LibUV::LibUV)
  add_library(LibUV::LibUV UNKNOWN IMPORTED)
  set_target_properties(LibUV::LibUV PROPERTIES
    IMPORTED_LOCATION "${LibUV_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${LibUV_INCLUDE_DIR}")
endif()
