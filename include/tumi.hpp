// Tumi for C++14 and later: a header-only wrapper of tumi.h. Include this file, not its parts.
//
// For an opponent: tumi::puyo::Player or tumi::tetromino::Player (tumi/player.hpp). Link libtumi.
// To get a move:   tumi::puyo::Ai or tumi::tetromino::Ai (tumi/ai.hpp).
// To write an AI:  derive from a class of tumi/deciders.hpp, and name it in TUMI_EXPORT_AIS.
//                  Link nothing.
//
// Whatever can fail takes a last argument `Error* error`. Leave it out, and a failure throws
// tumi::Error (under -fno-exceptions, it prints the message and aborts). Give it, and a failure is
// stored there while the call returns an empty value.
//
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef TUMI_HPP
#define TUMI_HPP

// Game engines, windows.h and curses make macros of these names. They are put back below.
#pragma push_macro("check")
#undef check
#pragma push_macro("clear")
#undef clear
#pragma push_macro("max")
#undef max
#pragma push_macro("min")
#undef min
#pragma push_macro("move")
#undef move

#include "tumi/ai.hpp"
#include "tumi/calls.hpp"
#include "tumi/export.hpp"
#include "tumi/match.hpp"
#include "tumi/palette.hpp"
#include "tumi/player.hpp"
#include "tumi/rules_spec.hpp"

#pragma pop_macro("check")
#pragma pop_macro("clear")
#pragma pop_macro("max")
#pragma pop_macro("min")
#pragma pop_macro("move")

#endif
