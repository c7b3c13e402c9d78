# Lets a CMake project use this checkout, through add_subdirectory or FetchContent. Cargo builds the
# library, as a part of whatever links it.
#
#   tumi::tumi      the shared library, for hosts
#   tumi::headers   only the headers, for AI libraries

cmake_minimum_required(VERSION 3.14...3.31)
project(tumi C)

set(TUMI_RUST_TARGET "" CACHE STRING "Rust's name of the target, when cross-compiling")
set(TUMI_CARGO_PROFILE release CACHE STRING "Cargo's profile, whatever the build type is")
set(TUMI_CARGO_TARGET_DIR "${CMAKE_CURRENT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")

find_package(Threads REQUIRED)
set(rustup_folders "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
find_program(TUMI_CARGO cargo PATHS ${rustup_folders} NO_CMAKE_FIND_ROOT_PATH DOC "The cargo to run")
if(NOT TUMI_CARGO)
  message(FATAL_ERROR "Tumi is built by cargo: install Rust, or set TUMI_CARGO")
elseif(CMAKE_CROSSCOMPILING AND NOT TUMI_RUST_TARGET)
  message(FATAL_ERROR "Set TUMI_RUST_TARGET to Rust's name of the target: rustup target list")
endif()

set(flags --profile "${TUMI_CARGO_PROFILE}")
set(built "${TUMI_CARGO_TARGET_DIR}")
if(TUMI_RUST_TARGET)
  list(APPEND flags --target "${TUMI_RUST_TARGET}")
  string(APPEND built "/${TUMI_RUST_TARGET}")
endif()
string(REGEX REPLACE "^dev$" debug profile_folder "${TUMI_CARGO_PROFILE}")
string(APPEND built "/${profile_folder}")

add_library(tumi_headers INTERFACE)
target_include_directories(tumi_headers SYSTEM INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/include")
add_library(tumi::headers ALIAS tumi_headers)

set(link "")
add_library(tumi::tumi SHARED IMPORTED GLOBAL)
target_link_libraries(tumi::tumi INTERFACE tumi_headers ${CMAKE_THREAD_LIBS_INIT})
if(WIN32)
  # The import library is named by Rust's toolchain, and serves either C compiler.
  set(triple "${TUMI_RUST_TARGET}")
  if(NOT triple)
    execute_process(COMMAND "${TUMI_CARGO}" -vV OUTPUT_VARIABLE triple)
  endif()
  set(imports "${built}/libtumi.dll.a")
  if(triple MATCHES "windows-msvc")
    set(imports "${built}/tumi.dll.lib")
  endif()
  set(library "${built}/tumi.dll")
  set_target_properties(tumi::tumi PROPERTIES IMPORTED_IMPLIB "${imports}")
else()
  set(imports "")
  set(library "${built}/libtumi.so")
  if(APPLE)
    set(library "${built}/libtumi.dylib")
    set(soname @rpath/libtumi.dylib)
  elseif(ANDROID)
    set(soname libtumi.so)
  else()
    # Programs ask for this name. Cargo's own link is not made again if it has nothing to build.
    set(soname libtumi.so.1)
    set(link COMMAND "${CMAKE_COMMAND}" -E create_symlink libtumi.so "${built}/${soname}")
  endif()
  set_target_properties(tumi::tumi PROPERTIES IMPORTED_SONAME "${soname}")
endif()
set_target_properties(tumi::tumi PROPERTIES IMPORTED_LOCATION "${library}")

# This runs on every build, since only cargo knows what is out of date.
add_custom_target(tumi_cargo
  COMMAND "${CMAKE_COMMAND}" -E env "CARGO_TARGET_DIR=${TUMI_CARGO_TARGET_DIR}"
    "${TUMI_CARGO}" build --locked --package tumi-ffi ${flags}
  ${link}
  BYPRODUCTS "${library}" ${imports}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
add_dependencies(tumi::tumi tumi_cargo)

include(packaging/tumi-functions.cmake)
