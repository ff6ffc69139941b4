# Defines wordladder::wordladder, the shared library, and wordladder::static.
if(NOT TARGET wordladder::wordladder)
  get_filename_component(_wordladder_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(wordladder::wordladder SHARED IMPORTED)
  set_target_properties(wordladder::wordladder PROPERTIES
    IMPORTED_LOCATION "${_wordladder_prefix}/lib/libwordladder.so"
    IMPORTED_SONAME libwordladder.so
    INTERFACE_INCLUDE_DIRECTORIES "${_wordladder_prefix}/include")
  add_library(wordladder::static STATIC IMPORTED)
  set_target_properties(wordladder::static PROPERTIES
    IMPORTED_LOCATION "${_wordladder_prefix}/lib/libwordladder.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_wordladder_prefix}/include"
    INTERFACE_LINK_LIBRARIES "pthread;dl;m")
  unset(_wordladder_prefix)
endif()
