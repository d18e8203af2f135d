# CPack reads this as it starts. It would quietly leave the libraries out of the package's needs.
if(CPACK_PACKAGE_DIRECTORY MATCHES "[[]")
    message(FATAL_ERROR "CPack cannot work under a folder with brackets in its name. "
                        "In the build folder, run `cpack -B FOLDER` with another one.")
endif()
