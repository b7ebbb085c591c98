/* The golden hashes, which hold for every compiler and system. A deliberate change of method
 * changes them, and the program then prints the new lines. */
#ifndef TESTS_GOLDEN_EXPECTED_H
#define TESTS_GOLDEN_EXPECTED_H

#define EACH_GOLDEN_RUN(DO)                                                                        \
    DO(convex_pairs, 0xc7560738a373d105U)                                                          \
    DO(concave_pairs, 0x4d5f0705ddbdeeb3U)                                                         \
    DO(smooth_pairs, 0x884c8ea0f39b58abU)                                                          \
    DO(manifolds, 0xb0f38754e970c3efU)                                                             \
    DO(polygons, 0x135214ff30a61b56U)                                                              \
    DO(classic_tests, 0x1ab56031558d1ffbU)                                                         \
    DO(moves, 0x1bd4adeefedca6eeU)                                                                 \
    DO(plough, 0x46de98f8bc90588aU)                                                                \
    DO(steps, 0x700a0833d210e97dU)                                                                 \
    DO(side_views, 0x0c883b959f055a11U)                                                            \
    DO(world_queries, 0x713d1241c3f07e03U)                                                         \
    DO(saves, 0xdd9ca0579c37260bU)                                                                 \
    DO(recordings, 0x9539d175a7f6e42dU)                                                            \
    DO(resumed, 0x2af2a6b1cf193756U)

#endif
