include("${CMAKE_CURRENT_LIST_DIR}/shove-targets.cmake")
