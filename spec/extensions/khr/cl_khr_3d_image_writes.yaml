# yaml-language-server: $schema=../../schema/extension.json
format: 1
extension: cl_khr_3d_image_writes
summary: Writes to 3D images. The overloads follow from the access qualifiers of image3d_t.
same_as: __opencl_c_3d_image_writes
requires: [__opencl_c_images]
