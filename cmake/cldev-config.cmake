# cldev::cldev needs nothing else. cldev::cldev_static also needs Jansson's development files.
find_package(Threads QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(CLDEV_JANSSON QUIET IMPORTED_TARGET jansson)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/cldev-targets.cmake)
