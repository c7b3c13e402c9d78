/*
 * Tumi: computer players for Puyo Puyo and tetromino games.
 *
 * To get a move:   tumi_ai_open, then tumi_puyo_decide or tumi_tetromino_decide.
 * To write an AI:  fill in a TumiAiDescriptor and define tumi_ai_entry_v1. Link nothing.
 *
 * Coordinates  Columns count from 0 at the left, and rows from 0 at the bottom.
 * Structs      Start with zeros, then set struct_size: TumiLimits limits = TUMI_INIT(TumiLimits).
 *              That goes for results too. Zero means "not given" or "as usual". Later versions
 *              only add members at the end; each side uses the part that both know.
 *              A struct that you are given may be longer or shorter than yours. Read no member
 *              past its struct_size, and set struct_size again in a copy that you pass on.
 * Arrays       An array of such structs comes with its element size. That counts, so you need not
 *              set the struct_size of its elements. Step through an array that you are given by
 *              that size, not by sizeof. A result array takes as many as fit, and may be NULL if
 *              its capacity is 0.
 * Ownership    You own every buffer. A pointer is borrowed for the call, unless it says otherwise.
 * Text         Always UTF-8 and NUL-terminated. A function that writes `text` stores its length,
 *              without the NUL, in *length unless that is NULL. If it does not fit, `text` gets ""
 *              and the result is TUMI_ERROR_BUFFER_TOO_SMALL.
 * Errors       A function returns a TumiStatus, and writes the cause, or "", into `error` unless
 *              that is NULL. Bad values and NULL pointers are errors, never crashes.
 * Threads      One call at a time on an instance, from any thread; a call that overlaps another
 *              gets TUMI_ERROR_BUSY. Instances are independent, and the functions that take none
 *              may be called at any time.
 * Tags         Each slot of a table says on which threads and in which state it may be called:
 *              thread-safe  from any thread, while any other call runs
 *              exclusive    from any thread, while no other call runs on that instance
 *              any-state    at any time; for a slot that takes `self`, between create and destroy
 *              before-move  just before the init_evaluator that it is meant for
 *              in-move      after a call that started a move has succeeded, until the next one
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 * Generated: edit the Rust source, then run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi
 */

#ifndef TUMI_H
#define TUMI_H

#include <stddef.h>
#include <stdint.h>

/** The version of this header. `tumi_version` gives that of the library. */
#define TUMI_VERSION "0.3.0"

/** The initialiser of a struct that has a `struct_size`. */
#ifdef __cplusplus
#define TUMI_INIT(Type) ([] { Type tumi_value{}; tumi_value.struct_size = sizeof(Type); return tumi_value; }())
#else
#define TUMI_INIT(Type) {.struct_size = sizeof(Type)}
#endif

/** Makes a library's entry function visible. */
#ifndef TUMI_EXPORT
#ifdef _WIN32
#define TUMI_EXPORT __declspec(dllexport)
#else
#define TUMI_EXPORT __attribute__((visibility("default")))
#endif
#endif

/** `TUMI_OK` or one of the `TUMI_ERROR_` codes. Treat a code that you do not know as a failure. */
typedef int32_t TumiStatus;

/** 0 is false, and anything else is true. */
typedef uint8_t TumiBool;

/**
 * Whether the AI should stop searching and answer with its best so far. Once true, it stays true.
 *
 * The AI calls it often, perhaps from several threads at once, but only while a call of that move
 * is running on the instance.
 */
typedef TumiBool (*TumiShouldStop)(void *stop_data);

/** The call did its work. */
#define TUMI_OK 0

/** A pointer is NULL, a value is out of range, or the position cannot occur. */
#define TUMI_ERROR_INVALID_ARGUMENT 1

/** The call needs another one first, such as `init_evaluator`. */
#define TUMI_ERROR_OUT_OF_ORDER 2

/** Another call is running on the same instance. */
#define TUMI_ERROR_BUSY 3

/** The AI panicked or threw, now or earlier. The instance is of no more use. */
#define TUMI_ERROR_PANICKED 4

/** The AI reported an error of its own, or broke the protocol. */
#define TUMI_ERROR_FAILED 5

/** The spec, the library or an option is at fault, so there is no new instance. */
#define TUMI_ERROR_CANNOT_OPEN 6

/** The result does not fit the caller's buffer. */
#define TUMI_ERROR_BUFFER_TOO_SMALL 7

/** There is no such thing to give: no explanation, no route, no option of that name. */
#define TUMI_ERROR_NOT_AVAILABLE 8

/** Puyo Puyo. */
#define TUMI_GAME_PUYO 1

/** The tetromino game. */
#define TUMI_GAME_TETROMINO 2

/** The most that `get_max_pass` may return. */
#define TUMI_MAX_PASS 63

/** The most AIs that are read from one library. */
#define TUMI_MAX_AIS 256

/** The largest `struct_size` or element size that is believed. */
#define TUMI_MAX_STRUCT_SIZE 65536

/** A good size for an error buffer. A message that does not fit is cut between characters. */
#define TUMI_ERROR_SIZE 1024

/** Enough storage for any parsed position, in bytes. */
#define TUMI_POSITION_STORAGE_SIZE 131072

/** An open AI. One call at a time may run on it, from any thread. */
typedef struct TumiAi TumiAi;

/** A token that stops a decision. Any thread may set it, and it stays set. */
typedef struct TumiCancel TumiCancel;

/** In `TumiPuyoRules.flags`: a chain does not cancel the nuisance that waits for its own player. */
#define TUMI_RULES_NO_OFFSETTING 1

/** In `TumiPuyoRules.flags`: nuisance in the hidden row goes when the puyo under it pops. */
#define TUMI_RULES_ROW13_CLEARS 2

/** In `TumiPuyoRules.flags`: no nuisance falls in a turn that pops something. */
#define TUMI_RULES_CONTINUOUS_OFFSETTING 4

/** In `TumiPuyoRules.flags`: a column that fills the visible rows is a wall. */
#define TUMI_RULES_NO_CLIMB 8

/** In `TumiPuyoRules.flags`: a pair between two walls cannot turn upside down. */
#define TUMI_RULES_NO_QUICK_TURN 16

/** In `TumiPuyoRules.flags`: an all clear earns nothing. */
#define TUMI_RULES_NO_ALL_CLEAR 32

/**
 * In `TumiPuyoRules.flags`: both players move at once, and a chain takes time.
 *
 * With neither clock flag, and no times, the clock is unknown: an AI then plays for any clock.
 */
#define TUMI_RULES_CLOCK_FRAMES 64

/** In `TumiPuyoRules.flags`: the players alternate, and a chain takes no time. */
#define TUMI_RULES_CLOCK_TURNS 128

/** A puyo just above the visible rows stays, and joins no group until it falls. */
#define TUMI_HIDDEN_ROW_GHOST 0

/** A puyo just above the visible rows stays, and pops like any other. */
#define TUMI_HIDDEN_ROW_LIVE 1

/** A puyo above the visible rows is lost. */
#define TUMI_HIDDEN_ROW_NONE 2

/** A puyo above the visible rows loses the game, before anything pops. */
#define TUMI_HIDDEN_ROW_FATAL 3

/** There is a key for each quarter turn. */
#define TUMI_TURN_KEYS_BOTH 0

/** A piece turns only clockwise. */
#define TUMI_TURN_KEYS_RIGHT 1

/** A piece turns only anticlockwise. */
#define TUMI_TURN_KEYS_LEFT 2

/**
 * The rules of a match, where editions differ. All zeros is Tsu.
 *
 * Set the members that differ, or let `tumi_puyo_parse_rules` fill it from a spec. An error names
 * a rule by its key in a spec. The last entry of a table of bonuses holds for all that follows.
 */
typedef struct TumiPuyoRules {
    /** `sizeof(TumiPuyoRules)`. */
    uint32_t struct_size;
    /** `TUMI_RULES_` bits. */
    uint32_t flags;
    /** `1 << code` for each colour that the queue deals. 0 means those in sight, padded to four. */
    uint32_t color_mask;
    /** The points that make one nuisance puyo now, with any margin time. 0 means 70. */
    uint32_t points_per_nuisance;
    /** The most nuisance puyos that fall in one turn. 0 means 30, and `UINT32_MAX` no limit. */
    uint32_t drop_cap_puyos;
    /** 0. */
    uint32_t reserved;
    /** The smallest group that pops, 2 to 6. 0 means 4. */
    uint8_t pop;
    /** The visible rows, 6 to 12. 0 means 12. */
    uint8_t rows;
    /** A `TUMI_HIDDEN_ROW_` code. */
    uint8_t hidden_row;
    /** `1 << column` for the one column where a pair appears. 0 means column 2, the third. */
    uint8_t spawn_mask;
    /**
     * `1 << column` for each column whose top visible cell loses, those of a new pair among them.
     * 0 means those alone.
     */
    uint8_t death_mask;
    /** How many entries of `chain_power` are set. 0 means Tsu's table. */
    uint8_t chain_power_count;
    /** How many entries of `color_bonus` are set. 0 means Tsu's table. */
    uint8_t color_bonus_count;
    /** How many entries of `group_bonus` are set. 0 means Tsu's table. */
    uint8_t group_bonus_count;
    /** The nuisance puyos that an all clear adds to the next chain. 0 means 30. */
    uint32_t all_clear_puyos;
    /** The bonus of each chain step, from the first: 0 to 999. */
    uint16_t chain_power[40];
    /** The bonus for each count of colours popped at once, from one. */
    uint16_t color_bonus[5];
    /** The bonus for each size of group, from `pop`. */
    uint16_t group_bonus[24];
    /** 0. */
    uint8_t padding[2];
    /** The time of every move, in frames of 1/60 second. 0 means Tsu's times. */
    uint16_t move_frames;
    /** The time of each chain step. 0 means Tsu's times. Either time implies a clock of frames. */
    uint16_t step_frames;
    /** A `TUMI_SIDE_` code: where the child of a new pair is. */
    uint8_t spawn_side;
    /** A `TUMI_TURN_KEYS_` code. */
    uint8_t turn_keys;
    /** 0. */
    uint8_t padding2[2];
} TumiPuyoRules;

/** Rows in a Puyo field, the hidden top one included. */
#define TUMI_PUYO_ROWS 13

/** Columns in a Puyo field. */
#define TUMI_PUYO_COLUMNS 6

/**
 * The ways to put a pair down. Their indices run 1U 1R 1D 2U 2R 2D 2L ... 6U 6D 6L: the column of
 * the axis, counted from 1, and the side that the child is on.
 */
#define TUMI_PUYO_PLACEMENTS 22

/** The most pairs in `next_tumos`, the one being placed included. */
#define TUMI_PUYO_MAX_QUEUE 3

/** The most pairs in the queue of a position or of an enemy. */
#define TUMI_PUYO_MAX_PAIRS 8

/** The most enemies in a Puyo position. */
#define TUMI_PUYO_MAX_ENEMIES 16

/** An empty cell. */
#define TUMI_CELL_EMPTY 0

/** A red puyo. */
#define TUMI_CELL_RED 1

/** A green puyo. */
#define TUMI_CELL_GREEN 2

/** A blue puyo. */
#define TUMI_CELL_BLUE 3

/** A yellow puyo. */
#define TUMI_CELL_YELLOW 4

/** A purple puyo. */
#define TUMI_CELL_PURPLE 5

/** A nuisance puyo. */
#define TUMI_CELL_NUISANCE 6

/** The child is above the axis. Sides count clockwise quarter turns. */
#define TUMI_SIDE_UP 0

/** The child is right of the axis. */
#define TUMI_SIDE_RIGHT 1

/** The child is under the axis. */
#define TUMI_SIDE_DOWN 2

/** The child is left of the axis. */
#define TUMI_SIDE_LEFT 3

/** A Puyo field. This layout never changes. */
typedef struct TumiField {
    /**
     * `cells[row][column]` is a `TUMI_CELL_` code. Row 0 is the bottom, row 12 is hidden, and
     * column 0 is the left. In Tsu, a puyo at `cells[11][2]` loses the game.
     */
    uint8_t cells[13][6];
} TumiField;

/** Where both puyos of a pair came to rest, after gravity. This layout never changes. */
typedef struct TumiLanding {
    /** The column of the puyo that the pair turns about, 0 to 5. */
    uint8_t axis_column;
    /** Its row, from 0 at the bottom. It is 13 only for a host's own landing on a full column. */
    uint8_t axis_row;
    /** Its `TUMI_CELL_` colour. */
    uint8_t axis_color;
    /** The column of the other puyo. */
    uint8_t child_column;
    /** Its row. 13 means that it was lost over the top, so check before you index a field with it. */
    uint8_t child_row;
    /** Its `TUMI_CELL_` colour. */
    uint8_t child_color;
} TumiLanding;

/** In the `flags` of a player: its next chain gets the all-clear bonus. */
#define TUMI_PUYO_ALL_CLEAR 1

/** In `TumiPuyoPosition.flags`: `allowed_mask` is set. */
#define TUMI_PUYO_HAS_ALLOWED_MASK 2

/** In `TumiPuyoEnemyState.flags`: its chain is running. */
#define TUMI_PUYO_CHAINING 4

/** In `TumiPuyoEnemyState.flags`: no chain is running. With neither bit, its field tells. */
#define TUMI_PUYO_NOT_CHAINING 8

/** In `TumiPuyoEnemyState.flags`: its chain is running, and `chain_steps_scored` is set. */
#define TUMI_PUYO_HAS_STEPS_SCORED 16

/** In `TumiPuyoEnemyState.flags`: its chain is running, and `chain_frames_left` is set. */
#define TUMI_PUYO_HAS_FRAMES_LEFT 32

/** In `TumiPuyoPosition.flags`: `landing_mask` is set. */
#define TUMI_PUYO_HAS_LANDING_MASK 64

/** What is known of an enemy besides its field. */
typedef struct TumiPuyoEnemyState {
    /** `sizeof(TumiPuyoEnemyState)`. */
    uint32_t struct_size;
    /** `TUMI_PUYO_` bits. */
    uint32_t flags;
    /** The pairs that it places next, each as the colours of axis and child. */
    uint8_t queue[8][2];
    /**
     * How many of those are set: 0 to `TUMI_PUYO_MAX_PAIRS`. In a context, Tumi gives an AI at
     * most `TUMI_PUYO_MAX_QUEUE`.
     */
    uint32_t queue_count;
    /** Nuisance puyos that fall after its next move. */
    uint32_t committed_puyos;
    /** Nuisance puyos sent to it by a chain that is still running. They cannot fall yet. */
    uint32_t pending_puyos;
    /** Its points that have not yet made a nuisance puyo. */
    uint32_t leftover_points;
    /** The steps of its chain that have been scored. A group still on its field has not. */
    uint32_t chain_steps_scored;
    /** The frames, at 60 a second, until its chain ends. */
    uint32_t chain_frames_left;
} TumiPuyoEnemyState;

/** Everything that a Puyo player can see when it is to move. Only the first pair is required. */
typedef struct TumiPuyoPosition {
    /** `sizeof(TumiPuyoPosition)`. */
    uint32_t struct_size;
    /** `TUMI_PUYO_ALL_CLEAR`, `TUMI_PUYO_HAS_ALLOWED_MASK` and `TUMI_PUYO_HAS_LANDING_MASK`. */
    uint32_t flags;
    /** The player's field, without the falling pair and with nothing floating. */
    TumiField field;
    /** 0. */
    uint8_t padding[2];
    /** The pair to place and those after it, each as the colours of axis and child. */
    uint8_t queue[8][2];
    /** How many of those are set: 1 to `TUMI_PUYO_MAX_PAIRS`. */
    uint32_t queue_count;
    /**
     * `1 << index` for each placement that the host allows. Those that a pair cannot reach from
     * its spawn stay illegal. A mask above 0 counts even without its flag.
     */
    uint32_t allowed_mask;
    /** Nuisance puyos that fall after this move. */
    uint32_t committed_puyos;
    /** Nuisance puyos from an enemy's chain that is still running. They cannot fall yet. */
    uint32_t pending_puyos;
    /** The player's points that have not yet made a nuisance puyo. */
    uint32_t leftover_points;
    /** 0. */
    uint32_t reserved;
    /** NULL means Tsu. */
    const TumiPuyoRules *rules;
    /** `enemy_count` fields. They may be caught mid-chain, with puyos floating or about to pop. */
    const TumiField *enemy_fields;
    /** `enemy_count` states in the same order, or NULL if only the fields are known. */
    const TumiPuyoEnemyState *enemy_states;
    /** `sizeof(TumiPuyoEnemyState)`, if there are states. */
    uint32_t enemy_state_size;
    /** 0 to `TUMI_PUYO_MAX_ENEMIES`. */
    uint32_t enemy_count;
    /**
     * `1 << index` for each placement that the host's own rules can reach. It replaces what Tumi
     * thinks reachable, and so may add to it. A mask above 0 counts even without its flag.
     */
    uint32_t landing_mask;
    /**
     * The milliseconds in which the pair sinks one row. If it is set, and there is no
     * `landing_mask`, only what the keys reach in time is legal. 0 means that there is no hurry.
     */
    uint32_t row_ms;
    /** The milliseconds from one key press to the next. It needs `row_ms`. */
    uint32_t key_ms;
    /** 0. */
    uint8_t more_padding[4];
} TumiPuyoPosition;

/** What a Puyo engine knows beyond the arguments of the four calls. All zeros says nothing. */
typedef struct TumiPuyoContext {
    /** `sizeof(TumiPuyoContext)`. */
    uint32_t struct_size;
    /** `TUMI_PUYO_ALL_CLEAR` or 0. */
    uint32_t flags;
    /** Nuisance puyos that fall after this move. */
    uint32_t committed_puyos;
    /** Nuisance puyos from an enemy's chain that is still running. They cannot fall yet. */
    uint32_t pending_puyos;
    /** The player's points that have not yet made a nuisance puyo. */
    uint32_t leftover_points;
    /** 0. */
    uint32_t reserved;
    /** NULL means Tsu. */
    const TumiPuyoRules *rules;
    /** The enemies, in the order of `enemy_fields`. There may be fewer, and NULL stands for none. */
    const TumiPuyoEnemyState *enemy_states;
    /** `sizeof(TumiPuyoEnemyState)`, if there are states. */
    uint32_t enemy_state_size;
    /** 0 to `TUMI_PUYO_MAX_ENEMIES`. */
    uint32_t enemy_state_count;
    /** NULL lets the search finish. */
    TumiShouldStop should_stop;
    /** The argument of `should_stop`. The AI keeps both for the whole move. */
    void *stop_data;
} TumiPuyoContext;

/** One legal way to put the pair down, and what an AI made of it. */
typedef struct TumiPuyoMove {
    /** `sizeof(TumiPuyoMove)`. */
    uint32_t struct_size;
    /** The placement, 0 to 21: its `tumi_index`. */
    int32_t index;
    /** The AI's score. Higher is better. */
    int64_t score;
    /** A `TUMI_VERDICT_` code. */
    uint32_t verdict;
    /** The pass that pruned it. */
    uint32_t pruned_in_pass;
    /** `TUMI_MOVE_FATAL` or 0. */
    uint32_t flags;
    /** The length of the chain that it fires at once; 0 if nothing pops. */
    uint32_t chain_steps;
    /** That chain's points. */
    uint32_t chain_points;
    /** The column to steer the axis to, 0 to 5. */
    uint8_t column;
    /** The `TUMI_SIDE_` to turn the child to. */
    uint8_t side;
    /** Where the puyos come to rest. */
    TumiLanding landing;
    /** The field with the pair landed and nothing popped yet. */
    TumiField after_field;
    /** 0. */
    uint8_t padding[6];
} TumiPuyoMove;

/** A chain, played out. The caller sets `struct_size`. */
typedef struct TumiPuyoChain {
    /** `sizeof(TumiPuyoChain)`. */
    uint32_t struct_size;
    /** How many steps popped; 0 if nothing did. */
    uint32_t steps;
    /** The points of those steps. */
    uint32_t points;
    /** 0. */
    uint32_t reserved;
    /** What is left. */
    TumiField field;
    /** 0. */
    uint8_t padding[2];
} TumiPuyoChain;

/**
 * The Java interface `TumiDeciderWithPruning`: every call sees the enemies, but none the nuisance.
 *
 * See `TumiDeciderWithPruning2` for the calls and their arguments.
 */
typedef struct TumiDeciderWithPruning {
    /** `sizeof(TumiDeciderWithPruning)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** The last pass. NULL means 0. `[exclusive, any-state]` */
    int32_t (*get_max_pass)(void *self);
    /** Starts a move. May be NULL. `[exclusive, any-state]` */
    void (*init_evaluator)(void *self,
                           const TumiField *before_field,
                           const TumiField *enemy_fields,
                           uint32_t enemy_count,
                           TumiBool is_any_enemy_doing_rensa);
    /** Whether the candidate survives the pass. NULL keeps them all. `[exclusive, in-move]` */
    TumiBool (*prepare_evaluate)(void *self,
                                 int32_t pass,
                                 int32_t tumi_index,
                                 const TumiField *before_field,
                                 const TumiField *after_field,
                                 const TumiLanding *fallen_tumi,
                                 const uint8_t *next_tumos,
                                 uint32_t tumo_count,
                                 const TumiField *enemy_fields,
                                 uint32_t enemy_count,
                                 TumiBool is_any_enemy_doing_rensa);
    /** The candidate's score. Required. `[exclusive, in-move]` */
    int64_t (*evaluate_tumi)(void *self,
                             int32_t tumi_index,
                             const TumiField *before_field,
                             const TumiField *after_field,
                             const TumiLanding *fallen_tumi,
                             const uint8_t *next_tumos,
                             uint32_t tumo_count,
                             const TumiField *enemy_fields,
                             uint32_t enemy_count,
                             TumiBool is_any_enemy_doing_rensa);
} TumiDeciderWithPruning;

/**
 * The Java interface `TumiDeciderWithPruning2`: enemies and nuisance come once a move.
 *
 * For each move, call `init_evaluator`; then `prepare_evaluate` for each surviving candidate in
 * each pass from 0 to `get_max_pass` inclusive; then `evaluate_tumi` for each survivor. Play the
 * highest score. A failed call returns 0, false or `INT64_MIN`, and only `last_error` tells that
 * from an answer.
 *
 * - `tumi_index` is the host's number for the candidate, 0 to 21.
 * - `before_field` is the player's field, the same in every call of a move.
 * - `fallen_tumi` is the pair at rest on that field.
 * - `after_field` has the pair landed. Under Tumi's driver nothing has popped yet.
 * - `next_tumos` holds `tumo_count` pairs, 1 to 3, each as two bytes: the colours of axis and
 *   child. The first is the pair being placed.
 * - `enemy_fields` may be caught mid-chain. It may be NULL if `enemy_count` is 0.
 */
typedef struct TumiDeciderWithPruning2 {
    /** `sizeof(TumiDeciderWithPruning2)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** The last pass, 0 to `TUMI_MAX_PASS`. NULL means 0. `[exclusive, any-state]` */
    int32_t (*get_max_pass)(void *self);
    /**
     * Starts a move, and clears `last_error`. May be NULL.
     *
     * A rensa is a chain. Jama is the nuisance due to a player in score points, not puyos (70 a
     * puyo, unless the context says otherwise), and is never negative. There is one for each
     * enemy. `next_fall_my_jama` says that some falls after this move. `[exclusive, any-state]`
     */
    void (*init_evaluator)(void *self,
                           const TumiField *before_field,
                           const TumiField *enemy_fields,
                           uint32_t enemy_count,
                           TumiBool is_any_enemy_doing_rensa,
                           const int32_t *enemy_jamas,
                           uint32_t enemy_jama_count,
                           TumiBool next_fall_my_jama,
                           int32_t my_jama);
    /** Whether the candidate survives the pass. NULL keeps them all. `[exclusive, in-move]` */
    TumiBool (*prepare_evaluate)(void *self,
                                 int32_t pass,
                                 int32_t tumi_index,
                                 const TumiField *before_field,
                                 const TumiField *after_field,
                                 const TumiLanding *fallen_tumi,
                                 const uint8_t *next_tumos,
                                 uint32_t tumo_count);
    /** The candidate's score. Higher is better. Required. `[exclusive, in-move]` */
    int64_t (*evaluate_tumi)(void *self,
                             int32_t tumi_index,
                             const TumiField *before_field,
                             const TumiField *after_field,
                             const TumiLanding *fallen_tumi,
                             const uint8_t *next_tumos,
                             uint32_t tumo_count);
} TumiDeciderWithPruning2;

/** A quarter turn has the kicks of the Super Rotation System. */
#define TUMI_KICKS_SRS 0

/** The same, but the I piece kicks alike to the left and to the right. */
#define TUMI_KICKS_SRS_PLUS 1

/** A quarter turn has no kicks. */
#define TUMI_KICKS_NONE 2

/** There is no key for a half turn. */
#define TUMI_HALF_TURN_NONE 0

/** A half turn works where the piece fits without a shift. */
#define TUMI_HALF_TURN_IN_PLACE 1

/** A half turn has kicks of its own. */
#define TUMI_HALF_TURN_KICKS 2

/** Nothing counts as a spin. */
#define TUMI_SPINS_NONE 0

/** A T that turns into a place with three of its four corners filled is a spin. */
#define TUMI_SPINS_T 1

/** So is that, and any other turn into a place with no room to shift is a mini spin. */
#define TUMI_SPINS_ALL_MINI 2

/** The same, but a piece other than T gets a full spin. */
#define TUMI_SPINS_ALL 3

/** The last kick of a quarter turn makes a mini T-spin a full one. */
#define TUMI_LAST_KICK_ALWAYS 0

/** It does so only if the T pointed up or down before. */
#define TUMI_LAST_KICK_FROM_FLAT 1

/** It never does. */
#define TUMI_LAST_KICK_NEVER 2

/** Pieces come in shuffled bags of all seven. */
#define TUMI_RANDOMIZER_BAG 0

/** Each piece is as likely as any other, whatever came before. */
#define TUMI_RANDOMIZER_UNIFORM 1

/** In `TumiGuidelineRules.flags`: right after a clear, a blocked piece rises until it fits. */
#define TUMI_GUIDELINE_CLUTCH 1

/** In `TumiGuidelineRules.flags`: a lock wholly above the spawn row loses. */
#define TUMI_GUIDELINE_LOCK_OUT 2

/** In `TumiGuidelineRules.flags`: there is a hold box. */
#define TUMI_GUIDELINE_HOLD 4

/** In `TumiGuidelineRules.flags`: `perfect_clear` adds to the attack, and does not replace it. */
#define TUMI_GUIDELINE_PERFECT_CLEAR_ADDS 8

/** In `TumiGuidelineRules.flags`: emptying the board counts towards back-to-back. */
#define TUMI_GUIDELINE_PERFECT_CLEAR_HARD 16

/** In `TumiGuidelineRules.flags`: an attack first cancels the garbage that waits. */
#define TUMI_GUIDELINE_CANCEL 32

/** In `TumiGuidelineRules.flags`: garbage also rises after a lock that clears. */
#define TUMI_GUIDELINE_GARBAGE_ON_CLEAR 64

/** In `TumiGuidelineRules.flags`: a combo multiplies the attack, and `combo` is not read. */
#define TUMI_GUIDELINE_COMBO_MULTIPLIER 128

/** In `TumiGuidelineRules.flags`: any cell above the visible rows loses, as with `lock-out=any`. */
#define TUMI_GUIDELINE_LOCK_OUT_ANY 256

/** In `TumiGuidelineRules.flags`: a piece can only be dropped straight. */
#define TUMI_GUIDELINE_NO_SOFT_DROP 512

/** In `TumiGuidelineRules.flags`: hold cannot swap a piece that has no room to appear. */
#define TUMI_GUIDELINE_NO_HOLD_SAVES 1024

/** In `TumiGuidelineRules.flags`: the rows of `perfect_clear` are an attack of their own. */
#define TUMI_GUIDELINE_PERFECT_CLEAR_APART 2048

/** In `TumiGuidelineRules.flags`: `opener` is tested for each attack of a clear. */
#define TUMI_GUIDELINE_OPENER_EACH_ATTACK 4096

/** In `TumiGuidelineRules.flags`: a new hole may be in the same column. */
#define TUMI_GUIDELINE_HOLE_REPEATS 8192

/**
 * The rules of a guideline game: wall kicks, hold, spins, combos and garbage, on a board of 10x40.
 *
 * No game is the usual one, so here 0 is a value like any other: let `tumi_guideline_parse_rules`
 * fill the struct from a preset, then change what differs. Each member is the key of a rules spec
 * with the same name, and errors name that key. Times are in frames of 1/60 second, and an array
 * of four is for clears of one to four rows.
 */
typedef struct TumiGuidelineRules {
    /** `sizeof(TumiGuidelineRules)`. */
    uint32_t struct_size;
    /** `TUMI_GUIDELINE_` bits. */
    uint32_t flags;
    /** A `TUMI_KICKS_` code. */
    uint8_t kicks;
    /** A `TUMI_HALF_TURN_` code. */
    uint8_t half_turn;
    /** A `TUMI_SPINS_` code. */
    uint8_t spins;
    /** A `TUMI_LAST_KICK_` code. */
    uint8_t last_kick;
    /** A `TUMI_RANDOMIZER_` code. */
    uint8_t randomizer;
    /** The row of a new piece's lowest cells, counted from 1 as in a spec. */
    uint8_t spawn_row;
    /** How many rows higher a blocked piece may appear. */
    uint8_t spawn_rise;
    /** The pieces in sight after the falling one. */
    uint8_t previews;
    /** The shortest back-to-back run that sends its length in rows when it ends; 0 for none. */
    uint8_t surge;
    /** The rows sent for emptying the board. */
    uint8_t perfect_clear;
    /** The rows added to a spin or a clear of four that removes garbage. */
    uint8_t dig_bonus;
    /** For how many pieces an attack may cancel double. */
    uint8_t opener;
    /** The most rows that rise after one lock; 0 for no limit. */
    uint8_t garbage_cap;
    /** The chance, in percent, that the hole moves between two rows of one attack. */
    uint8_t messiness;
    /** How many entries of `combo` are set. The last one repeats. */
    uint8_t combo_count;
    /** How many entries of `back_to_back` are set. The last one repeats. */
    uint8_t back_to_back_count;
    /** The rows that a clear without a spin sends. */
    uint8_t attack[4];
    /** The rows that a mini spin sends. */
    uint8_t mini_attack[4];
    /** The rows that a full spin sends. */
    uint8_t spin_attack[4];
    /** The rows added to each clear of a combo, from the first. */
    uint8_t combo[32];
    /** The rows added by each back-to-back bonus of a run, from the first. */
    uint8_t back_to_back[32];
    /** How long an attack travels before it can rise. */
    uint16_t garbage_delay;
    /** The time of one shift or turn. */
    uint16_t move_delay;
    /** The time of one row of soft drop. */
    uint16_t soft_drop_delay;
    /** The time of the hard drop. */
    uint16_t hard_drop_delay;
    /** The time of a clear. */
    uint16_t clear_delay[4];
    /** The time of a clear that empties the board. */
    uint16_t perfect_clear_delay;
    /** The time before each new piece. */
    uint16_t spawn_delay;
    /** The time of every piece, in place of the six delays above; 0 to use those. */
    uint16_t pace;
    /** 0, or as it was parsed: it then says which preset has the members past `struct_size`. */
    uint8_t padding[6];
    /** A `TUMI_TURN_KEYS_` code. */
    uint8_t turn_keys;
    /** `1 << column` for the leftmost column of a new T. 0 means column 3, the fourth. */
    uint8_t spawn_mask;
    /** The rows that the game shows. 0 means 20. */
    uint8_t visible_rows;
    /** 0. */
    uint8_t padding2[5];
    /** How fast a piece falls, in thousandths of a row a frame. */
    uint16_t gravity;
    /** The frame from which gravity grows. */
    uint16_t gravity_margin;
    /** What gravity then gains in a minute. */
    uint16_t gravity_growth;
    /** The frame from which attacks grow. */
    uint16_t attack_margin;
    /** The percent that they then gain in a minute. */
    uint16_t attack_growth;
    /** The points for a clear without a spin. */
    uint16_t score[4];
    /** The points for a mini spin. */
    uint16_t mini_score[4];
    /** The points for a full spin. */
    uint16_t spin_score[4];
    /** The points added for each earlier clear of a combo. */
    uint16_t combo_score;
    /** The percent added to the points of a back-to-back clear. */
    uint16_t back_to_back_score;
    /** The points added for emptying the board. */
    uint16_t perfect_clear_score;
} TumiGuidelineRules;

/** An attack that is still on its way. */
typedef struct TumiTetrominoIncoming {
    /** `sizeof(TumiTetrominoIncoming)`. */
    uint32_t struct_size;
    /** Its rows of garbage. */
    uint32_t rows;
    /** The frames, from when the falling piece appeared, until it can rise. */
    uint32_t frames;
    /** 0. */
    uint32_t reserved;
} TumiTetrominoIncoming;

/** In `TumiGuidelineLock.flags`, beside `TUMI_MOVE_FATAL`: the move emptied the board. */
#define TUMI_LOCK_PERFECT_CLEAR 2

/** In `TumiGuidelineLock.flags`: the move earned the back-to-back bonus. */
#define TUMI_LOCK_BACK_TO_BACK 4

/** What one move did under guideline rules. The caller sets `struct_size`. */
typedef struct TumiGuidelineLock {
    /** `sizeof(TumiGuidelineLock)`. */
    uint32_t struct_size;
    /** `TUMI_LOCK_` bits, and `TUMI_MOVE_FATAL` if the game is lost, by garbage too. */
    uint32_t flags;
    /** The rows removed. */
    uint32_t cleared_rows;
    /** The rows of attack, before cancelling. */
    uint32_t attack_rows;
    /** The waiting rows that the attack removed. */
    uint32_t cancelled_rows;
    /** The rows that go on to the opponent. */
    uint32_t sent_rows;
    /** The garbage that rose afterwards. */
    uint32_t risen_rows;
    /** The time from this piece's appearance to the next one's, with the fewest key presses. */
    uint32_t frames;
} TumiGuidelineLock;

/** The most pieces in a queue, the one being placed included. */
#define TUMI_TETROMINO_MAX_QUEUE 64

/** The most enemies in a tetromino position. */
#define TUMI_TETROMINO_MAX_ENEMIES 128

/** The most candidates that a host may supply. */
#define TUMI_TETROMINO_MAX_CANDIDATES 4096

/** The most attacks that may be on their way in a position. */
#define TUMI_TETROMINO_MAX_INCOMING 64

/** Four in a line. */
#define TUMI_PIECE_I 0

/** The J piece. */
#define TUMI_PIECE_J 1

/** The L piece. */
#define TUMI_PIECE_L 2

/** The square. */
#define TUMI_PIECE_O 3

/** The S piece. */
#define TUMI_PIECE_S 4

/** The T piece. */
#define TUMI_PIECE_T 5

/** The Z piece. */
#define TUMI_PIECE_Z 6

/** The settled cells of a tetromino game. */
typedef struct TumiTetrominoBoard {
    /** `sizeof(TumiTetrominoBoard)`. */
    uint32_t struct_size;
    /** The columns, 4 to 16. */
    uint16_t width;
    /** The rows, 4 to 64, hidden ones included. */
    uint16_t height;
    /**
     * `rows[y] >> x & 1` is set where a cell is filled. Row 0 is the floor and column 0 the left.
     * Rows from `height` up are ignored; a bit from `width` up is an error.
     */
    uint16_t rows[64];
} TumiTetrominoBoard;

/**
 * In the `flags` of a candidate or a move: hold is pressed first, so the piece is the held one, or
 * the first preview if the box is empty.
 */
#define TUMI_MOVE_HOLD 2

/** In the `flags` of a candidate or a move: it is the lesser kind of spin. */
#define TUMI_MOVE_MINI_SPIN 4

/** In the `flags` of a candidate or a move: it is a full spin. */
#define TUMI_MOVE_SPIN 8

/** Where a piece may lock. */
typedef struct TumiTetrominoCandidate {
    /** `sizeof(TumiTetrominoCandidate)`. */
    uint32_t struct_size;
    /** `TUMI_MOVE_HOLD`, `TUMI_MOVE_MINI_SPIN` and `TUMI_MOVE_SPIN`. */
    uint32_t flags;
    /** The four cells in any order, each as `{x, y}`. They are empty, and one rests on something. */
    uint8_t cells[4][2];
    /**
     * The rows of attack that it makes, before cancelling. Tumi sets this and the next in the
     * candidates of a position that it gives, and ignores them in those that it is given.
     */
    uint32_t attack_rows;
    /** The rows that it clears. */
    uint32_t cleared_rows;
} TumiTetrominoCandidate;

/** An opponent in the tetromino game. */
typedef struct TumiTetrominoEnemy {
    /** `sizeof(TumiTetrominoEnemy)`. */
    uint32_t struct_size;
    /** The garbage that rises after its next move. */
    uint32_t pending_garbage_rows;
    /** Its board. Required. */
    const TumiTetrominoBoard *board;
} TumiTetrominoEnemy;

/** In `TumiTetrominoPosition.flags`: the game has a hold box. The next two bits imply it. */
#define TUMI_TETROMINO_HAS_HOLD 1

/** In `TumiTetrominoPosition.flags`: `held_piece` is in the box. */
#define TUMI_TETROMINO_HAS_HELD_PIECE 2

/** In `TumiTetrominoPosition.flags`: the box has been used, and is shut until the next move. */
#define TUMI_TETROMINO_HOLD_USED 4

/** In `TumiTetrominoPosition.flags`: the last clear started or continued a back-to-back run. */
#define TUMI_TETROMINO_BACK_TO_BACK 8

/** In `TumiTetrominoPosition.flags`: `candidates` holds the legal moves, even if there are none. */
#define TUMI_TETROMINO_HAS_CANDIDATES 16

/** Everything that a tetromino player can see. Only the board and the first piece are required. */
typedef struct TumiTetrominoPosition {
    /** `sizeof(TumiTetrominoPosition)`. */
    uint32_t struct_size;
    /** `TUMI_TETROMINO_` bits. */
    uint32_t flags;
    /** The player's board, without the falling piece. */
    const TumiTetrominoBoard *board;
    /** The `TUMI_PIECE_` to place, then the previews. */
    uint8_t queue[64];
    /** How many of those are set, at least 1. */
    uint32_t queue_count;
    /** The `TUMI_PIECE_` in the hold box. */
    uint32_t held_piece;
    /**
     * The rows from the floor to the top of a piece that has just spawned: 22 for a 10x40 board
     * whose pieces enter in the 21st and 22nd rows. 0 means the board's height.
     */
    uint32_t playable_rows;
    /** The garbage that rises after this move. */
    uint32_t pending_garbage_rows;
    /** How many locks in a row, up to the last, have cleared something. */
    uint32_t combo;
    /** The pieces locked so far. */
    uint32_t placed_pieces;
    /** The rows cleared so far. */
    uint32_t cleared_rows;
    /** The attacks made so far. */
    uint32_t attacks;
    /** The rows that the last lock cleared. */
    uint32_t last_cleared_rows;
    /** Entry n counts the locks that cleared n rows. Entry 0 is 0. */
    uint32_t clear_counts[5];
    /** The opponents. It may be NULL if there are none. */
    const TumiTetrominoEnemy *enemies;
    /** `sizeof(TumiTetrominoEnemy)`, if there are any. */
    uint32_t enemy_size;
    /** 0 to `TUMI_TETROMINO_MAX_ENEMIES`. */
    uint32_t enemy_count;
    /**
     * The legal moves, from a host with its own rotation system. With none, and without
     * `TUMI_TETROMINO_HAS_CANDIDATES`, they are all that the keys of the game reach.
     * Under guideline rules, Tumi lists them here for an AI that does not declare those rules.
     */
    const TumiTetrominoCandidate *candidates;
    /** `sizeof(TumiTetrominoCandidate)`, if there are any. */
    uint32_t candidate_size;
    /** 0 to `TUMI_TETROMINO_MAX_CANDIDATES`. */
    uint32_t candidate_count;
    /**
     * The guideline rules, or NULL for those of tetrix. With them the board is 10x40, and they
     * decide whether there is a hold box.
     */
    const TumiGuidelineRules *rules;
    /** The attacks on their way, oldest first, behind `pending_garbage_rows`. NULL stands for none. */
    const TumiTetrominoIncoming *incoming;
    /** `sizeof(TumiTetrominoIncoming)`, if there are any. */
    uint32_t incoming_size;
    /** 0 to `TUMI_TETROMINO_MAX_INCOMING`. */
    uint32_t incoming_count;
    /**
     * `1 << piece` for each piece that the bag holds after the whole queue; all seven if a new
     * bag comes next. 0 means that it is not known.
     */
    uint32_t bag_mask;
    /** How many clears in a row, up to the last, have earned the back-to-back bonus. */
    uint32_t back_to_back_count;
    /** How many of the full rows on the floor are never cleared. Under guideline rules, all are. */
    uint32_t solid_rows;
    /** How many of the lowest rows, solid ones aside, came as garbage. */
    uint32_t garbage_rows;
    /** The rows sent to enemies so far, after cancelling. */
    uint32_t sent_rows;
    /**
     * The most boards that a search should look at; 0 for no limit. Unlike a deadline, it gives
     * the same move on every machine.
     */
    uint32_t node_budget;
    /** The frames since the game began, for rules under which gravity or attacks grow. */
    uint32_t frame;
    /** 0. */
    uint32_t padding;
} TumiTetrominoPosition;

/** What a tetromino AI is told besides the position. */
typedef struct TumiTetrominoContext {
    /** `sizeof(TumiTetrominoContext)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** NULL lets the search finish. */
    TumiShouldStop should_stop;
    /** The argument of `should_stop`. The AI keeps both for the whole move. */
    void *stop_data;
} TumiTetrominoContext;

/** One legal way to lock the piece, and what an AI made of it. */
typedef struct TumiTetrominoMove {
    /** `sizeof(TumiTetrominoMove)`. */
    uint32_t struct_size;
    /** Its place among the host's candidates, or else in what `tumi_tetromino_list_moves` gives. */
    int32_t index;
    /** The AI's score. Higher is better. */
    int64_t score;
    /** A `TUMI_VERDICT_` code. */
    uint32_t verdict;
    /** The pass that pruned it. */
    uint32_t pruned_in_pass;
    /** `TUMI_MOVE_` bits. They can be copied into a candidate as they are. */
    uint32_t flags;
    /** The rows that it clears. */
    uint32_t cleared_rows;
    /** The four cells, each as `{x, y}`, column by column and upwards. */
    uint8_t cells[4][2];
    /** The rows of attack that it makes, before cancelling. */
    uint32_t attack_rows;
    /** 0. */
    uint32_t reserved;
} TumiTetrominoMove;

/**
 * The four calls for the tetromino game. They run, and fail, as in `TumiDeciderWithPruning2`.
 *
 * Every call of a move gets the same position, so an AI may read it from any of them.
 */
typedef struct TumiTetrominoDecider {
    /** `sizeof(TumiTetrominoDecider)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** The last pass. NULL means 0. `[exclusive, any-state]` */
    int32_t (*get_max_pass)(void *self);
    /** Starts a move, and clears `last_error`. May be NULL. `[exclusive, any-state]` */
    void (*init_evaluator)(void *self, const TumiTetrominoPosition *position);
    /** Whether the candidate survives the pass. NULL keeps them all. `[exclusive, in-move]` */
    TumiBool (*prepare_evaluate)(void *self,
                                 int32_t pass,
                                 const TumiTetrominoPosition *position,
                                 const TumiTetrominoCandidate *candidate);
    /** The candidate's score. Higher is better. Required. `[exclusive, in-move]` */
    int64_t (*evaluate_tumi)(void *self,
                             const TumiTetrominoPosition *position,
                             const TumiTetrominoCandidate *candidate);
} TumiTetrominoDecider;

/** In `TumiLimits.flags`: `time_budget_us` is set. */
#define TUMI_HAS_TIME_BUDGET 1

/** When a decision must end early. It then gives its best move so far, and says so. */
typedef struct TumiLimits {
    /** `sizeof(TumiLimits)`. */
    uint32_t struct_size;
    /** `TUMI_HAS_TIME_BUDGET` or 0. */
    uint32_t flags;
    /** Microseconds from the start of the call. A budget above 0 counts even without its flag. */
    uint64_t time_budget_us;
    /** A token that another thread may set, or NULL. */
    const TumiCancel *cancel;
#if UINTPTR_MAX == UINT32_MAX
    /** Never read. It takes the place of padding. */
    uint32_t reserved;
#endif
} TumiLimits;

/** Some legal move does not lose at once. */
#define TUMI_OUTCOME_MOVE 1

/** Every legal move loses at once. One is still chosen. */
#define TUMI_OUTCOME_ONLY_FATAL 2

/** There is no legal move. */
#define TUMI_OUTCOME_NO_MOVE 3

/** In `TumiDecision.flags`: the time ran out or the token was set before the end. */
#define TUMI_DECISION_STOPPED 2

/** In `TumiDecision.flags`: `keys` is set. It is not if Tumi's own rotation rules cannot get there. */
#define TUMI_DECISION_HAS_KEYS 4

/**
 * In `TumiDecision.flags`: the position has a rule that the AI does not say it honours. The move
 * is legal, but may be a poor one.
 */
#define TUMI_DECISION_RULES_IGNORED 8

/** The result of a decision. The caller sets `struct_size`. */
typedef struct TumiDecision {
    /** `sizeof(TumiDecision)`. */
    uint32_t struct_size;
    /** A `TUMI_OUTCOME_` code. */
    uint32_t outcome;
    /** `TUMI_HAS_PLANNED_CHAIN` and `TUMI_DECISION_` bits. */
    uint32_t flags;
    /** The `index` of the chosen move, or -1 if there is no legal move. */
    int32_t choice;
    /** Bit n is set if pass n would have pruned everything, and so pruned nothing. */
    uint64_t ignored_passes;
    /** How many legal moves there are. Those past the caller's capacity are not written. */
    uint32_t move_count;
    /** The length of the chain that the chosen move fires or builds towards. */
    uint32_t chain_steps;
    /** That chain's points. */
    uint32_t chain_points;
    /** How many pairs the AI expects to place first; 0 if this move fires it. */
    uint32_t chain_moves_ahead;
    /** 0. */
    uint32_t reserved;
    /** How many of `keys` are set. */
    uint32_t key_count;
    /** The `TUMI_KEY_` presses from the spawn position to the chosen move, ending in `TUMI_KEY_DROP`. */
    uint8_t keys[256];
} TumiDecision;

/** The move was only listed, or the decision was stopped before the AI scored it. */
#define TUMI_VERDICT_NONE 0

/** The AI pruned the move in `pruned_in_pass`. */
#define TUMI_VERDICT_PRUNED 1

/** The AI gave the move `score`. */
#define TUMI_VERDICT_SCORED 2

/** In the `flags` of a move: it loses the game at once. */
#define TUMI_MOVE_FATAL 1

/** Shift one column left. */
#define TUMI_KEY_LEFT 1

/** Shift one column right. */
#define TUMI_KEY_RIGHT 2

/** Turn clockwise. */
#define TUMI_KEY_TURN_RIGHT 3

/** Turn anticlockwise. Tetrix has no such key. */
#define TUMI_KEY_TURN_LEFT 4

/** Press a turn button twice between two walls, so that the puyos trade cells. Puyo only. */
#define TUMI_KEY_QUICK_TURN 5

/** Sink one row. */
#define TUMI_KEY_DOWN 6

/** Go all the way down, and lock. */
#define TUMI_KEY_DROP 7

/** Use the hold box. Tetromino only. */
#define TUMI_KEY_HOLD 8

/** Make a half turn. Only some guideline rules have this key. */
#define TUMI_KEY_TURN_180 9

/** A piece that is about to be turned. */
typedef struct TumiTurn {
    /** `sizeof` this struct, as libtumi knows it. */
    uint32_t struct_size;
    /** The `TUMI_PIECE_` code; 0 for a pair. */
    uint32_t piece;
    /** The clockwise quarter turns that it has made since it appeared, 0 to 3. */
    uint32_t turns;
    /** `TUMI_KEY_TURN_RIGHT`, `TUMI_KEY_TURN_LEFT` or `TUMI_KEY_TURN_180`. */
    uint32_t key;
    /** The row and column of each cell. A pair has two, the axis first. */
    int32_t cells[4][2];
} TumiTurn;

/** A host's own turns. It moves the `cells` as the key would, or returns 0 if that does nothing. */
typedef TumiBool (*TumiTurnFunction)(void *context, TumiTurn *turn);

/** What has gone wrong in a player's games, and what it has measured, in the host's frames. */
typedef struct TumiPlayerReport {
    /** `sizeof` this struct. */
    uint32_t struct_size;
    /** The pieces that have locked. */
    uint32_t pieces;
    /** Those that locked elsewhere than the AI chose. */
    uint32_t astray;
    /** Those for which the AI's answer did not come in time. */
    uint32_t late;
    /** Those after which the board was not what the rules predict. */
    uint32_t unexpected;
    /** The presses that had no effect. */
    uint32_t lost_keys;
    /** The time of a move without a chain or a clear; -1 until it is measured. */
    int32_t move_frames;
    /** The time of a chain step or a clear; -1 until it is measured. */
    int32_t step_frames;
} TumiPlayerReport;

/** A tetromino on its way down. */
typedef struct TumiTetrominoFalling {
    /** `sizeof` this struct. */
    uint32_t struct_size;
    /** The clockwise quarter turns that it has made since it appeared, which matter for I, S and Z. */
    uint32_t turns;
    /** The row and column of each cell. */
    int32_t cells[4][2];
    /** The milliseconds in which it falls a row; 0 if it waits for its keys. */
    uint32_t row_ms;
    /** The milliseconds from one key to the next. Once it rests, it can be steered for 500 more. */
    uint32_t key_ms;
} TumiTetrominoFalling;

/** A computer opponent. One call at a time may run on it, from any thread. */
typedef struct TumiPlayer TumiPlayer;

/** Names a `TumiContextExtension`. */
#define TUMI_EXTENSION_CONTEXT "tumi.context/1"

/** Names a `TumiExplanationExtension`. */
#define TUMI_EXTENSION_EXPLANATION "tumi.explanation/1"

/** Names a `TumiOptionsExtension`. */
#define TUMI_EXTENSION_OPTIONS "tumi.options/1"

/** Names a `TumiPositionExtension`. */
#define TUMI_EXTENSION_POSITION "tumi.position/1"

/** Names a `TumiRulesExtension`. */
#define TUMI_EXTENSION_RULES "tumi.rules/1"

/**
 * Tells an AI what the vtables have no argument for. A slot may be NULL.
 *
 * Call it just before `init_evaluator`; the context holds for that one move. A refused context
 * leaves its message in `last_error`, and the move then has none.
 */
typedef struct TumiContextExtension {
    /** `sizeof(TumiContextExtension)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** For either Puyo interface. `[exclusive, before-move]` */
    TumiStatus (*set_puyo_context)(void *self, const TumiPuyoContext *context);
    /** For the tetromino interface. `[exclusive, before-move]` */
    TumiStatus (*set_tetromino_context)(void *self, const TumiTetrominoContext *context);
} TumiContextExtension;

/**
 * Starts a Puyo move from the whole position, in place of the context and `init_evaluator`.
 *
 * The position has what those cannot carry. The calls about candidates then go through a Puyo
 * vtable as ever. Tumi uses this table when an AI has it, but other hosts may not, so the AI's
 * `init_evaluator` must still work. The tetromino vtable takes whole positions as it is.
 */
typedef struct TumiPositionExtension {
    /** `sizeof(TumiPositionExtension)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /**
     * Starts a move, and clears `last_error`. `should_stop` may be NULL; the AI keeps it and
     * `stop_data` for the whole move. The slot may be NULL. `[exclusive, any-state]`
     */
    TumiStatus (*init_puyo)(void *self,
                            const TumiPuyoPosition *position,
                            TumiShouldStop should_stop,
                            void *stop_data);
} TumiPositionExtension;

/**
 * Declares which rules an AI takes into account.
 *
 * An AI without it still plays under any rules, and such decisions have
 * `TUMI_DECISION_RULES_IGNORED`.
 */
typedef struct TumiRulesExtension {
    /** `sizeof(TumiRulesExtension)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /**
     * The keys of a rules spec, joined by commas: "pop,spawn,death". "*" stands for all of them,
     * and NULL for none. "guideline" stands for the rules of the preset `ppt`.
     */
    const char *keys;
} TumiRulesExtension;

/** The most terms that Tumi takes from an explanation. */
#define TUMI_MAX_TERMS 256

/** One named part of a score. */
typedef struct TumiTerm {
    /** `sizeof(TumiTerm)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** The value, in the AI's own unit. */
    double value;
    /** What is measured. */
    char name[64];
} TumiTerm;

/** In `TumiExplanation.flags` and `TumiDecision.flags`: the three `chain_` members are set. */
#define TUMI_HAS_PLANNED_CHAIN 1

/** In `TumiExplanation.flags`: `worth` is set. */
#define TUMI_HAS_WORTH 2

/** Why a candidate scores as it does. The caller sets `struct_size` and the room for the terms. */
typedef struct TumiExplanation {
    /** `sizeof(TumiExplanation)`. */
    uint32_t struct_size;
    /** `TUMI_HAS_PLANNED_CHAIN` and `TUMI_HAS_WORTH` bits. */
    uint32_t flags;
    /** The caller's array. It may be NULL if `term_capacity` is 0. */
    TumiTerm *terms;
    /** The caller's `sizeof(TumiTerm)`: the distance between terms. */
    uint32_t term_size;
    /** How many terms the array has room for. */
    uint32_t term_capacity;
    /** How many terms there are. Those past `term_capacity` are not written. */
    uint32_t term_count;
    /** The length of the chain that the move fires or builds towards. */
    uint32_t chain_steps;
    /** That chain's points. */
    uint32_t chain_points;
    /** How many pairs the AI expects to place first; 0 if this move fires it. */
    uint32_t chain_moves_ahead;
    /** What the AI is trying to do, in one line. */
    char plan[512];
    /** The moves that the plan rests on, this one first, with spaces between them: "3U 1R". */
    char moves[512];
    /**
     * What the move is worth beside the best one, in thousandths of a unit that a player can
     * feel, such as a row of attack.
     */
    int32_t worth;
    /** 0. */
    uint32_t reserved;
} TumiExplanation;

/**
 * Asks about a candidate of the current move, with the arguments that `evaluate_tumi` takes.
 *
 * A slot may be NULL. With nothing to say, it returns `TUMI_ERROR_NOT_AVAILABLE`, which
 * `last_error` does not count as a failure.
 */
typedef struct TumiExplanationExtension {
    /** `sizeof(TumiExplanationExtension)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** For either Puyo interface. `[exclusive, in-move]` */
    TumiStatus (*explain_puyo)(void *self,
                               int32_t tumi_index,
                               const TumiField *before_field,
                               const TumiField *after_field,
                               const TumiLanding *fallen_tumi,
                               const uint8_t *next_tumos,
                               uint32_t tumo_count,
                               TumiExplanation *explanation);
    /** For the tetromino interface. `[exclusive, in-move]` */
    TumiStatus (*explain_tetromino)(void *self,
                                    const TumiTetrominoPosition *position,
                                    const TumiTetrominoCandidate *candidate,
                                    TumiExplanation *explanation);
} TumiExplanationExtension;

/** An option that takes any text. A kind that the reader does not know counts as this one. */
#define TUMI_OPTION_TEXT 0

/** An option that takes a whole number. */
#define TUMI_OPTION_INTEGER 1

/** An option that takes a finite decimal number. */
#define TUMI_OPTION_NUMBER 2

/** An option that takes one of some words. */
#define TUMI_OPTION_CHOICE 3

/** In `TumiOption.flags`: a weight of the evaluation, which `tumi tune` varies. */
#define TUMI_OPTION_IS_WEIGHT 1

/** The most options of an AI, and the most words of a choice. */
#define TUMI_MAX_OPTIONS 1024

/** One option of an AI. Only the members for its kind are read. Ranges include both ends. */
typedef struct TumiOption {
    /** `sizeof(TumiOption)`. */
    uint32_t struct_size;
    /** `TUMI_OPTION_TEXT`, `_INTEGER`, `_NUMBER` or `_CHOICE`. */
    uint32_t kind;
    /** The key in AI specs. Not empty, and not "weights". */
    const char *name;
    /** What it does, in one line. May be NULL. */
    const char *help;
    /** The least whole number allowed. */
    int64_t integer_min;
    /** The greatest whole number allowed. */
    int64_t integer_max;
    /** The whole number that the AI uses when none is given. */
    int64_t integer_default;
    /** The least decimal number allowed. */
    double number_min;
    /** The greatest decimal number allowed. */
    double number_max;
    /** The decimal number that the AI uses when none is given. */
    double number_default;
    /** The text that the AI uses when none is given. May be NULL. */
    const char *text_default;
    /** The words of a choice. The first is the default. */
    const char *const *choices;
    /** How many words there are, at least 1. */
    uint32_t choice_count;
    /** `TUMI_OPTION_IS_WEIGHT` or 0. */
    uint32_t flags;
} TumiOption;

/** Declares an AI's options, so that Tumi can check, list and tune them. */
typedef struct TumiOptionsExtension {
    /** `sizeof(TumiOptionsExtension)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** Every option. It may be NULL if there is none. */
    const TumiOption *options;
    /** `sizeof(TumiOption)`. */
    uint32_t option_size;
    /** How many options there are. */
    uint32_t option_count;
} TumiOptionsExtension;

/**
 * The rules of the games, for AIs that link nothing.
 *
 * Each slot is the function of the same name with `tumi_` before it, and none is NULL. They
 * differ in one way: a puyo that lies higher than the rules keep one is lost, and no error.
 */
typedef struct TumiHostServices {
    /** `sizeof(TumiHostServices)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** Finds one value in the options that `create` is given. `[thread-safe, any-state]` */
    TumiStatus (*option_value)(const char *options,
                               const char *key,
                               char *text,
                               uint32_t text_size,
                               uint32_t *length,
                               char *error,
                               uint32_t error_size);
    /** Plays out a chain. `[thread-safe, any-state]` */
    TumiStatus (*puyo_simulate)(const TumiField *field,
                                const TumiPuyoRules *rules,
                                uint32_t steps_scored,
                                TumiPuyoChain *chain,
                                char *error,
                                uint32_t error_size);
    /** Lists the legal moves of a pair. `[thread-safe, any-state]` */
    TumiStatus (*puyo_list_moves)(const TumiPuyoPosition *position,
                                  TumiPuyoMove *moves,
                                  uint32_t move_size,
                                  uint32_t move_capacity,
                                  uint32_t *move_count,
                                  char *error,
                                  uint32_t error_size);
    /** Locks a piece and clears rows. `[thread-safe, any-state]` */
    TumiStatus (*tetromino_simulate)(const TumiTetrominoBoard *board,
                                     const TumiTetrominoCandidate *candidate,
                                     TumiTetrominoBoard *after,
                                     uint32_t *cleared_rows,
                                     char *error,
                                     uint32_t error_size);
    /** Lists the legal moves of a piece. `[thread-safe, any-state]` */
    TumiStatus (*tetromino_list_moves)(const TumiTetrominoPosition *position,
                                       TumiTetrominoMove *moves,
                                       uint32_t move_size,
                                       uint32_t move_capacity,
                                       uint32_t *move_count,
                                       char *error,
                                       uint32_t error_size);
    /**
     * Plays a move under guideline rules. An older host's table ends before this slot, so look at
     * `struct_size` first. `[thread-safe, any-state]`
     */
    TumiStatus (*guideline_simulate)(const TumiTetrominoPosition *position,
                                     const TumiTetrominoCandidate *candidate,
                                     uint32_t hole_column,
                                     TumiGuidelineLock *lock,
                                     TumiTetrominoPosition *next,
                                     void *storage,
                                     uint32_t storage_size,
                                     char *error,
                                     uint32_t error_size);
} TumiHostServices;

/** What `create` is given. */
typedef struct TumiCreateInfo {
    /** `sizeof(TumiCreateInfo)`. */
    uint32_t struct_size;
    /** The size of `error` in bytes; 0 if there is none. */
    uint32_t error_size;
    /** Where `create` says why it failed: `snprintf(info->error, info->error_size, ...)`. */
    char *error;
    /**
     * `key=value,key=value`. NULL is the same as "". Tumi's loader never passes NULL, has read any
     * `weights=FILE`, and has checked the options if the AI declares them.
     */
    const char *options;
    /** Good until `destroy`. Tumi's loader always gives it; other hosts may pass NULL. */
    const TumiHostServices *host;
} TumiCreateInfo;

/**
 * One AI of a library. It, and all that it points at, must last as long as the library is loaded.
 *
 * It needs a name and one vtable. Every other member may be NULL.
 */
typedef struct TumiAiDescriptor {
    /** `sizeof(TumiAiDescriptor)`. */
    uint32_t struct_size;
    /** 0. */
    uint32_t reserved;
    /** The NAME of `PATH#NAME`. Not empty. */
    const char *name;
    /** The AI's own version, in any form. */
    const char *version;
    /** One line for `tumi list`. */
    const char *description;
    /**
     * Makes an instance and stores it in `*self`, or writes why not into `info->error`.
     * Without it, `self` is NULL and options are refused. `[thread-safe, any-state]`
     */
    TumiStatus (*create)(const TumiCreateInfo *info, void **self);
    /** Frees an instance. No thread of the AI may use it afterwards. `[exclusive, any-state]` */
    void (*destroy)(void *self);
    /**
     * The latest failure since `init_evaluator` last began, or `TUMI_OK`. Nothing else tells that a
     * vtable call failed. Unless `message` is NULL, it points `*message` at text that the instance
     * owns, good until the next other call on it. A NULL `self` gives
     * `TUMI_ERROR_INVALID_ARGUMENT` and static text. `[exclusive, any-state]`
     */
    TumiStatus (*last_error)(void *self, const char **message);
    /** The table that a `TUMI_EXTENSION_` name stands for, or NULL. `[thread-safe, any-state]` */
    const void *(*get_extension)(const char *name);
    /** The first Puyo interface. */
    const TumiDeciderWithPruning *pruning;
    /** The second Puyo interface. Tumi calls this one when an AI has both. */
    const TumiDeciderWithPruning2 *pruning2;
    /** The tetromino interface. */
    const TumiTetrominoDecider *tetromino;
} TumiAiDescriptor;

/** The type of `tumi_ai_entry_v1`, for hosts that look it up themselves. */
typedef const TumiAiDescriptor *(*TumiAiEntry)(uint32_t index);

/** In `TumiAiInfo.interfaces`: the AI's descriptor has `pruning`. */
#define TUMI_INTERFACE_PRUNING 1

/** In `TumiAiInfo.interfaces`: the AI's descriptor has `pruning2`. */
#define TUMI_INTERFACE_PRUNING2 2

/** In `TumiAiInfo.interfaces`: the AI's descriptor has `tetromino`. */
#define TUMI_INTERFACE_TETROMINO 4

/** What an AI says of itself. The pointers stay good until the process ends. */
typedef struct TumiAiInfo {
    /** `sizeof(TumiAiInfo)`. */
    uint32_t struct_size;
    /** `TUMI_INTERFACE_` bits. */
    uint32_t interfaces;
    /** Its name. */
    const char *name;
    /** Its version, or "". */
    const char *version;
    /** One line about it, or "". */
    const char *description;
    /** Its options, or NULL if it does not declare them. */
    const TumiOptionsExtension *options;
    /** The `keys` of its `TumiRulesExtension`, or "". */
    const char *honoured_rules;
} TumiAiInfo;

/** The host has gone, so the program should exit. */
#define TUMI_SERVE_END 0

/** Start a game. The text has a line `key=value` for each declared option. */
#define TUMI_SERVE_NEW_GAME 1

/** Choose a move. The text is a position file, and the answer a line such as `choice: 3U`. */
#define TUMI_SERVE_CHOOSE 2

/** The same, but the answer is a snapshot. */
#define TUMI_SERVE_EXPLAIN 3

/** What fixes a game or a match. With the same setup and moves, it is the same in every language. */
typedef struct TumiGameSetup {
    /** `sizeof(TumiGameSetup)`. */
    uint32_t struct_size;
    /** A `TUMI_GAME_` code. The tetromino game is tetrix, unless there are `rules`. */
    uint32_t game;
    /** Fixes the pieces and the garbage; 0 to 65535 in Puyo. A match goes on with the next seeds. */
    uint64_t seed;
    /** 1 for a game alone. 0 means 2. */
    uint32_t seats;
    /** The pairs or pieces in sight, the falling one included. 0 means the game's usual number. */
    uint32_t visible;
    /** The moves of one player after which the game ends. 0 means 1000. */
    uint32_t max_turns;
    /** Puyo: how many colours the queue deals. 0 means 4. */
    uint32_t colors;
    /** Puyo for two: the second at which margin time starts. 0 means 96. */
    uint32_t margin_seconds;
    /** Puyo alone: the points of a chain that ends the game. 0 means none. */
    uint32_t target_points;
    /** A rules spec or the path of a rules file; NULL for Tsu or tetrix. */
    const char *rules;
    /** Alone: "N/M" for N nuisance puyos or rows of guideline garbage after every Mth move, or NULL. */
    const char *rain;
    /** What the record calls the first player; NULL for a person. */
    const char *first_player;
    /** The same for the second. */
    const char *second_player;
} TumiGameSetup;

/** The game goes on. */
#define TUMI_ENDING_NONE 0

/** A player's next piece could not appear. */
#define TUMI_ENDING_TOP_OUT 1

/** That happened to both players in one frame. */
#define TUMI_ENDING_DOUBLE_TOP_OUT 2

/** A player alone fired a chain that reached the target. */
#define TUMI_ENDING_TARGET 3

/** The turns ran out. */
#define TUMI_ENDING_LIMIT 4

/** A player failed or gave up. */
#define TUMI_ENDING_FORFEIT 5

/** How a game stands. Each array has an entry for each seat. */
typedef struct TumiGameState {
    /** `sizeof(TumiGameState)`. */
    uint32_t struct_size;
    /** A `TUMI_ENDING_` code. */
    uint32_t ending;
    /** The seat that has won, or -1. */
    int32_t winner;
    /** The first seat that has a move due, or -1. */
    int32_t to_move;
    /** `1 << seat` for each seat that has a move due. */
    uint32_t due_mask;
    /** The frames of 1/60 second since the start. Tetrix has no clock, and stays at 0. */
    uint32_t frame;
    /** The seat of the setup's first player. It is 1 in every other game of a match. */
    uint32_t first_player_seat;
    /** 0. */
    uint32_t reserved;
    /** The pairs or pieces placed. */
    uint32_t moves[2];
    /** Puyo: the steps of the chain that scored most. */
    uint32_t chain_steps[2];
    /** The points of that chain, or those of a guideline game. */
    uint32_t points[2];
    /** The tetromino game: the rows removed. */
    uint32_t cleared_rows[2];
    /** The nuisance puyos or garbage rows made. */
    uint32_t attacks[2];
} TumiGameState;

/** In the flags of `tumi_match_start`: each seed is played once, and not from both sides. */
#define TUMI_MATCH_ONE_SIDED 1

/** The totals of a match. Each array has the setup's first player first, whichever seat it had. */
typedef struct TumiMatchResult {
    /** `sizeof(TumiMatchResult)`. */
    uint32_t struct_size;
    /** The games that neither player won. */
    uint32_t draws;
    /** The games that each won. */
    uint32_t wins[2];
    /** The games that each lost by failing. */
    uint32_t forfeits[2];
    /** The first player's share of the points, where a draw is half a win and a seed one sample. */
    double score;
    /** The lower end of its 95% interval. */
    double score_low;
    /** The upper end. */
    double score_high;
} TumiMatchResult;

/** A game in progress, with its moves so far. Any thread may call it. */
typedef struct TumiGame TumiGame;

/** A match of many games between two players. Any thread may call it. */
typedef struct TumiMatch TumiMatch;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/** The version of the library that is running, as static text: "1.2.3". */
const char *tumi_version(void);

/**
 * Lists the AIs of the library at `path`, or the built-in ones if it is NULL.
 *
 * `*info_count` gets how many there are. Loading a library runs its code.
 */
TumiStatus tumi_list_ais(const char *path,
                         TumiAiInfo *infos,
                         uint32_t info_size,
                         uint32_t info_capacity,
                         uint32_t *info_count,
                         char *error,
                         uint32_t error_size);

/** The static table for `TumiCreateInfo.host`, for hosts that load AI libraries themselves. */
const TumiHostServices *tumi_host_services(void);

/**
 * Gives the value of `key` in `key=value,key=value`, without its quotes.
 *
 * If the key is not there, it returns `TUMI_ERROR_NOT_AVAILABLE` and leaves `text` alone.
 */
TumiStatus tumi_option_value(const char *options,
                             const char *key,
                             char *text,
                             uint32_t text_size,
                             uint32_t *length,
                             char *error,
                             uint32_t error_size);

/**
 * Opens a player for a `TUMI_GAME_`, and stores it in `*player`; on failure, NULL.
 *
 * `spec` names its AI, as for `tumi_ai_open`. `options` is NULL, or `key=value,key=value`:
 *
 * - `pace`: `beginner`, `casual`, `skilled`, `expert` or `flat-out`, the default.
 * - `reaction` (milliseconds), `keys` (a second), `moves` (a minute) and `drop` (`hard` or `soft`)
 *   replace a part of that pace.
 * - `fps`: how many frames the host runs in a second; 60.
 * - `think`: `thread`, the default; or `inline`, which searches inside the frame's call and gives
 *   the same keys on every machine.
 * - `steer`: `keys`, the default; or `host`, for a game that takes a move and not keys.
 */
TumiStatus tumi_player_open(const char *spec,
                            uint32_t game,
                            const char *options,
                            TumiPlayer **player,
                            char *error,
                            uint32_t error_size);

/** Stops a player's search, waits for its thread and frees it. NULL is allowed. */
void tumi_player_close(TumiPlayer *player);

/**
 * Shows a player one frame. `*key` gets the `TUMI_KEY_` to press in it, or 0.
 *
 * Call it in every frame. `position` is as for a decision: the field is without the falling pair,
 * and the queue starts with it. `cells` has a row and a column for each of its `cell_count` puyos,
 * the axis first, counted from 0 at the bottom left. Give none while no pair can be steered.
 * A quick turn comes as two turns. After an error, the next frame may be given as usual.
 */
TumiStatus tumi_puyo_player_frame(TumiPlayer *player,
                                  const TumiPuyoPosition *position,
                                  const int32_t *cells,
                                  uint32_t cell_count,
                                  uint32_t *key,
                                  char *error,
                                  uint32_t error_size);

/** As `tumi_puyo_player_frame`, with a tetromino's four cells in any order. */
TumiStatus tumi_tetromino_player_frame(TumiPlayer *player,
                                       const TumiTetrominoPosition *position,
                                       const int32_t *cells,
                                       uint32_t cell_count,
                                       uint32_t *key,
                                       char *error,
                                       uint32_t error_size);

/** Gives the index of the placement that the pair is being brought to, or -1 if there is none yet. */
TumiStatus tumi_puyo_player_goal(TumiPlayer *player,
                                 int32_t *index,
                                 char *error,
                                 uint32_t error_size);

/** Gives the move that the piece is being brought to, or else `TUMI_ERROR_NOT_AVAILABLE`. */
TumiStatus tumi_tetromino_player_goal(TumiPlayer *player,
                                      TumiTetrominoCandidate *candidate,
                                      char *error,
                                      uint32_t error_size);

/**
 * Lends a player the host's own turns, so that it can use their kicks; NULL takes them back.
 *
 * `turn` is called with `context` inside each later frame's call, on that frame's board.
 */
TumiStatus tumi_player_lend_turns(TumiPlayer *player,
                                  TumiTurnFunction turn,
                                  void *context,
                                  char *error,
                                  uint32_t error_size);

/** Gives what has gone wrong in a player's games so far, and the clock that it has measured. */
TumiStatus tumi_player_report(TumiPlayer *player,
                              TumiPlayerReport *report,
                              char *error,
                              uint32_t error_size);

/**
 * Writes that report for a developer to read, with each way in which the host differs from its
 * rules. The text is also a file of samples for `tumi rules --check`.
 */
TumiStatus tumi_player_format_report(TumiPlayer *player,
                                     char *text,
                                     uint32_t text_size,
                                     uint32_t *length,
                                     char *error,
                                     uint32_t error_size);

/**
 * Lists the moves, without hold, that a falling piece can still make, the nearest first.
 *
 * It is for a host that steers by itself. They suit the `candidates` of a decision.
 */
TumiStatus tumi_tetromino_reachable(const TumiTetrominoPosition *position,
                                    const TumiTetrominoFalling *falling,
                                    TumiTetrominoMove *moves,
                                    uint32_t move_size,
                                    uint32_t move_capacity,
                                    uint32_t *move_count,
                                    char *error,
                                    uint32_t error_size);

/** Gives the `TUMI_KEY_` presses that take a falling piece to `candidate`; none if it is out of reach. */
TumiStatus tumi_tetromino_keys_from(const TumiTetrominoPosition *position,
                                    const TumiTetrominoFalling *falling,
                                    const TumiTetrominoCandidate *candidate,
                                    uint8_t *keys,
                                    uint32_t key_capacity,
                                    uint32_t *key_count,
                                    char *error,
                                    uint32_t error_size);

/**
 * Opens an AI for a `TUMI_GAME_`, and stores it in `*ai`; on failure, NULL.
 *
 * `spec` is `NAME[,key=value...]` for a built-in AI, such as "beam,width=64" or "stacker", or
 * `PATH[#NAME][,key=value...]` for one in a library. A relative path starts at the working
 * directory. Loading a library runs its code.
 */
TumiStatus tumi_ai_open(const char *spec,
                        uint32_t game,
                        TumiAi **ai,
                        char *error,
                        uint32_t error_size);

/**
 * Opens an AI that is part of your own program, with `options` as `key=value,...` or NULL.
 *
 * The descriptor, and all that it leads to, must stay as it is for the rest of the process.
 */
TumiStatus tumi_ai_open_descriptor(const TumiAiDescriptor *descriptor,
                                   const char *options,
                                   uint32_t game,
                                   TumiAi **ai,
                                   char *error,
                                   uint32_t error_size);

/**
 * Frees an AI. NULL is allowed.
 *
 * No call may be running on it: to end a decision early, set its token and wait for it to return.
 */
void tumi_ai_close(TumiAi *ai);

/**
 * Opens the AI's spec again, from the library and the weights file as they are now.
 *
 * The handle and its vtables stay the same, and the current move ends. If it fails, the old AI
 * goes on as it was. It also revives a handle whose AI has panicked.
 */
TumiStatus tumi_ai_reload(TumiAi *ai, char *error, uint32_t error_size);

/** Gives the AI's name, version and options. It may be called while another call is running. */
TumiStatus tumi_ai_info(const TumiAi *ai,
                        TumiAiInfo *info,
                        char *error,
                        uint32_t error_size);

/**
 * Explains the move with this `index` in the last decision that was made on this handle.
 *
 * It returns `TUMI_ERROR_NOT_AVAILABLE` if the AI has nothing to say.
 */
TumiStatus tumi_ai_explain(TumiAi *ai,
                           int32_t index,
                           TumiExplanation *explanation,
                           char *error,
                           uint32_t error_size);

/**
 * The AI's first Puyo vtable, or NULL if it was opened for another game. Pass `ai` as `self`.
 *
 * The table is static and has every slot, whichever interface the AI implements, and its calls
 * check their arguments. An AI of the second interface gets its nuisance from the context.
 */
const TumiDeciderWithPruning *tumi_ai_pruning(const TumiAi *ai);

/** The AI's second Puyo vtable, on the same terms as `tumi_ai_pruning`. */
const TumiDeciderWithPruning2 *tumi_ai_pruning2(const TumiAi *ai);

/** The AI's tetromino vtable, on the same terms as `tumi_ai_pruning`. */
const TumiTetrominoDecider *tumi_ai_tetromino(const TumiAi *ai);

/**
 * The table that a `TUMI_EXTENSION_` name stands for, or NULL. Pass `ai` as `self`.
 *
 * The context, position and explanation tables are always there, static, complete and checked. The
 * options and rules tables are there if the AI declares them.
 */
const void *tumi_ai_extension(const TumiAi *ai, const char *name);

/**
 * The `last_error` for the calls in those tables: see `TumiAiDescriptor`.
 *
 * The `tumi_` functions return their errors, and do not touch it.
 */
TumiStatus tumi_ai_last_error(TumiAi *ai, const char **message);

/** Makes a token that is not set, for one decision. Never NULL. */
TumiCancel *tumi_cancel_new(void);

/** Sets a token for good, from any thread, before or during its decision. NULL is allowed. */
void tumi_cancel_set(TumiCancel *cancel);

/** Whether a token has been set. NULL has not. */
TumiBool tumi_cancel_is_set(const TumiCancel *cancel);

/** Frees a token, once its decision has returned and no thread will set it. NULL is allowed. */
void tumi_cancel_free(TumiCancel *cancel);

/**
 * Reads a rules spec: `PRESET[,key=value...]`, such as "tsu,pop=5,death=3+4", or the path of a
 * rules file in place of the preset.
 *
 * The presets are `tsu`, `classic` and `fever-pairs`. A spec names no colours, so `color_mask`
 * becomes 0. An unknown key or a bad value is an error that lists what is allowed.
 */
TumiStatus tumi_puyo_parse_rules(const char *spec,
                                 TumiPuyoRules *rules,
                                 char *error,
                                 uint32_t error_size);

/**
 * Checks rules, and writes their spec: the nearest preset, and the keys that differ from it.
 *
 * NULL stands for Tsu.
 */
TumiStatus tumi_puyo_format_rules(const TumiPuyoRules *rules,
                                  char *text,
                                  uint32_t text_size,
                                  uint32_t *length,
                                  char *error,
                                  uint32_t error_size);

/** Writes the value of one key, such as "clock", as a spec has it. */
TumiStatus tumi_puyo_get_rule(const TumiPuyoRules *rules,
                              const char *key,
                              char *text,
                              uint32_t text_size,
                              uint32_t *length,
                              char *error,
                              uint32_t error_size);

/**
 * Sets one key from its value in a spec, such as "clock" and "turns".
 *
 * It checks that value. Keys that contradict each other are refused when the rules are used.
 */
TumiStatus tumi_puyo_set_rule(TumiPuyoRules *rules,
                              const char *key,
                              const char *value,
                              char *error,
                              uint32_t error_size);

/**
 * Reads a rules spec, as `tumi_puyo_parse_rules` does.
 *
 * The presets are `ppt`, `jstris` and `tetrio`.
 */
TumiStatus tumi_guideline_parse_rules(const char *spec,
                                      TumiGuidelineRules *rules,
                                      char *error,
                                      uint32_t error_size);

/** Checks rules, and writes their spec: the nearest preset, and the keys that differ from it. */
TumiStatus tumi_guideline_format_rules(const TumiGuidelineRules *rules,
                                       char *text,
                                       uint32_t text_size,
                                       uint32_t *length,
                                       char *error,
                                       uint32_t error_size);

/** Writes the value of one key, as `tumi_puyo_get_rule` does. */
TumiStatus tumi_guideline_get_rule(const TumiGuidelineRules *rules,
                                   const char *key,
                                   char *text,
                                   uint32_t text_size,
                                   uint32_t *length,
                                   char *error,
                                   uint32_t error_size);

/** Sets one key, as `tumi_puyo_set_rule` does. */
TumiStatus tumi_guideline_set_rule(TumiGuidelineRules *rules,
                                   const char *key,
                                   const char *value,
                                   char *error,
                                   uint32_t error_size);

/**
 * Chooses a move, and blocks until it has. It commits nothing, so it may be repeated.
 *
 * `limits` may be NULL. `moves` gets the legal moves, the chosen one first and then from best to
 * worst: room for 1 is enough to play, and room for `TUMI_PUYO_PLACEMENTS` holds them all. Having
 * no legal move is an outcome, not an error.
 */
TumiStatus tumi_puyo_decide(TumiAi *ai,
                            const TumiPuyoPosition *position,
                            const TumiLimits *limits,
                            TumiDecision *decision,
                            TumiPuyoMove *moves,
                            uint32_t move_size,
                            uint32_t move_capacity,
                            char *error,
                            uint32_t error_size);

/** Lists the legal moves of the first pair in order of index. `*move_count` gets how many there are. */
TumiStatus tumi_puyo_list_moves(const TumiPuyoPosition *position,
                                TumiPuyoMove *moves,
                                uint32_t move_size,
                                uint32_t move_capacity,
                                uint32_t *move_count,
                                char *error,
                                uint32_t error_size);

/**
 * Gives the `TUMI_KEY_` presses from the spawn position to the legal move with this `index`.
 *
 * `*key_count` gets how many there are, even with `TUMI_ERROR_BUFFER_TOO_SMALL`.
 */
TumiStatus tumi_puyo_keys(const TumiPuyoPosition *position,
                          int32_t index,
                          uint8_t *keys,
                          uint32_t key_capacity,
                          uint32_t *key_count,
                          char *error,
                          uint32_t error_size);

/**
 * Gives the `TUMI_KEY_` presses that take a falling pair to the placement with this `index`, in Tsu.
 *
 * The axis is at `column` and `row` (0 to 12), and the child on its `TUMI_SIDE_`. If the placement
 * is out of reach, there are no keys. Asking each frame and pressing the first key steers a pair
 * from wherever gravity and the host's kicks have put it.
 */
TumiStatus tumi_puyo_keys_from(const TumiField *field,
                               int32_t column,
                               int32_t row,
                               int32_t side,
                               int32_t index,
                               uint8_t *keys,
                               uint32_t key_capacity,
                               uint32_t *key_count,
                               char *error,
                               uint32_t error_size);

/**
 * Sets `1 << index` in `*mask` for each placement that a falling pair can still reach, in Tsu.
 *
 * The pair is given as for `tumi_puyo_keys_from`. The mask is the `allowed_mask` of a decision
 * that is made while the pair falls.
 */
TumiStatus tumi_puyo_reachable(const TumiField *field,
                               int32_t column,
                               int32_t row,
                               int32_t side,
                               uint32_t *mask,
                               char *error,
                               uint32_t error_size);

/**
 * `tumi_puyo_keys_from` by the `field`, `rules`, `row_ms` and `key_ms` of a position.
 *
 * Its queue may be empty. `row` runs up to the number of visible rows.
 */
TumiStatus tumi_puyo_position_keys_from(const TumiPuyoPosition *position,
                                        int32_t column,
                                        int32_t row,
                                        int32_t side,
                                        int32_t index,
                                        uint8_t *keys,
                                        uint32_t key_capacity,
                                        uint32_t *key_count,
                                        char *error,
                                        uint32_t error_size);

/** `tumi_puyo_reachable` on the same terms. The mask suits `landing_mask` as well. */
TumiStatus tumi_puyo_position_reachable(const TumiPuyoPosition *position,
                                        int32_t column,
                                        int32_t row,
                                        int32_t side,
                                        uint32_t *mask,
                                        char *error,
                                        uint32_t error_size);

/**
 * Lets floating puyos fall, then plays out the chain. `rules` may be NULL.
 *
 * `steps_scored` is 0 unless the field was caught mid-chain; those steps are not in the result.
 */
TumiStatus tumi_puyo_simulate(const TumiField *field,
                              const TumiPuyoRules *rules,
                              uint32_t steps_scored,
                              TumiPuyoChain *chain,
                              char *error,
                              uint32_t error_size);

/** Reads a field: rows from the top down such as "R...../RRGGO.", a pasted grid, or a simulator link. */
TumiStatus tumi_puyo_parse_field(const char *text,
                                 TumiField *field,
                                 char *error,
                                 uint32_t error_size);

/** Writes a field as its rows from the top down, joined by `/`. */
TumiStatus tumi_puyo_format_field(const TumiField *field,
                                  char *text,
                                  uint32_t text_size,
                                  uint32_t *length,
                                  char *error,
                                  uint32_t error_size);

/** Writes a link that shows a field on puyop.com. */
TumiStatus tumi_puyo_format_link(const TumiField *field,
                                 char *text,
                                 uint32_t text_size,
                                 uint32_t *length,
                                 char *error,
                                 uint32_t error_size);

/**
 * Reads pairs such as "RG,BY" into `pairs`, two bytes each: the colours of axis and child.
 *
 * `*pair_count` gets how many there are, even with `TUMI_ERROR_BUFFER_TOO_SMALL`.
 */
TumiStatus tumi_puyo_parse_queue(const char *text,
                                 uint8_t *pairs,
                                 uint32_t pair_capacity,
                                 uint32_t *pair_count,
                                 char *error,
                                 uint32_t error_size);

/** Writes up to 65536 pairs, two bytes each, as "RG,BY". */
TumiStatus tumi_puyo_format_queue(const uint8_t *pairs,
                                  uint32_t pair_count,
                                  char *text,
                                  uint32_t text_size,
                                  uint32_t *length,
                                  char *error,
                                  uint32_t error_size);

/** Reads a placement such as "3U" as its index. */
TumiStatus tumi_puyo_parse_placement(const char *text,
                                     int32_t *index,
                                     char *error,
                                     uint32_t error_size);

/** Writes the placement with this index, such as "3U". */
TumiStatus tumi_puyo_format_placement(int32_t index,
                                      char *text,
                                      uint32_t text_size,
                                      uint32_t *length,
                                      char *error,
                                      uint32_t error_size);

/**
 * Reads the bytes of a position file, in UTF-8 or UTF-16.
 *
 * The pointers in `*position` lead into `storage`, so keep that for as long as the position.
 * `TUMI_POSITION_STORAGE_SIZE` bytes are always enough.
 */
TumiStatus tumi_puyo_parse_position(const void *file,
                                    uint32_t file_size,
                                    TumiPuyoPosition *position,
                                    void *storage,
                                    uint32_t storage_size,
                                    char *error,
                                    uint32_t error_size);

/** Writes the text of a position file, which `tumi think` reads. */
TumiStatus tumi_puyo_format_position(const TumiPuyoPosition *position,
                                     char *text,
                                     uint32_t text_size,
                                     uint32_t *length,
                                     char *error,
                                     uint32_t error_size);

/**
 * Decides, and writes the position, every verdict and the choice as `tumi snapshot` does.
 *
 * It counts as the handle's last decision.
 */
TumiStatus tumi_puyo_snapshot(TumiAi *ai,
                              const TumiPuyoPosition *position,
                              char *text,
                              uint32_t text_size,
                              uint32_t *length,
                              char *error,
                              uint32_t error_size);

/** Chooses a move, as `tumi_puyo_decide` does. */
TumiStatus tumi_tetromino_decide(TumiAi *ai,
                                 const TumiTetrominoPosition *position,
                                 const TumiLimits *limits,
                                 TumiDecision *decision,
                                 TumiTetrominoMove *moves,
                                 uint32_t move_size,
                                 uint32_t move_capacity,
                                 char *error,
                                 uint32_t error_size);

/** Lists the legal moves in order of index. `*move_count` gets how many there are. */
TumiStatus tumi_tetromino_list_moves(const TumiTetrominoPosition *position,
                                     TumiTetrominoMove *moves,
                                     uint32_t move_size,
                                     uint32_t move_capacity,
                                     uint32_t *move_count,
                                     char *error,
                                     uint32_t error_size);

/**
 * Gives key presses as `tumi_puyo_keys` does, by the position's rules.
 *
 * It returns `TUMI_ERROR_NOT_AVAILABLE` for a host's candidate that those keys cannot reach.
 */
TumiStatus tumi_tetromino_keys(const TumiTetrominoPosition *position,
                               int32_t index,
                               uint8_t *keys,
                               uint32_t key_capacity,
                               uint32_t *key_count,
                               char *error,
                               uint32_t error_size);

/** Locks a piece and removes the full rows, as in tetrix. `after` may be `board`. */
TumiStatus tumi_tetromino_simulate(const TumiTetrominoBoard *board,
                                   const TumiTetrominoCandidate *candidate,
                                   TumiTetrominoBoard *after,
                                   uint32_t *cleared_rows,
                                   char *error,
                                   uint32_t error_size);

/**
 * Reads a board: a size if it is not 10x23, then rows from the top down, as in "4x8:#.../##.#".
 *
 * A pasted grid or a fumen may stand for the rows.
 */
TumiStatus tumi_tetromino_parse_board(const char *text,
                                      TumiTetrominoBoard *board,
                                      char *error,
                                      uint32_t error_size);

/** Writes a board in that form. */
TumiStatus tumi_tetromino_format_board(const TumiTetrominoBoard *board,
                                       char *text,
                                       uint32_t text_size,
                                       uint32_t *length,
                                       char *error,
                                       uint32_t error_size);

/**
 * Reads pieces such as "TIO" as `TUMI_PIECE_` codes.
 *
 * `*piece_count` gets how many there are, even with `TUMI_ERROR_BUFFER_TOO_SMALL`.
 */
TumiStatus tumi_tetromino_parse_queue(const char *text,
                                      uint8_t *pieces,
                                      uint32_t piece_capacity,
                                      uint32_t *piece_count,
                                      char *error,
                                      uint32_t error_size);

/** Writes up to a million pieces as letters. */
TumiStatus tumi_tetromino_format_queue(const uint8_t *pieces,
                                       uint32_t piece_count,
                                       char *text,
                                       uint32_t text_size,
                                       uint32_t *length,
                                       char *error,
                                       uint32_t error_size);

/** Reads a candidate: its cells as on a chessboard, and any flags, as in "d1e1e2f1+hold". */
TumiStatus tumi_tetromino_parse_candidate(const char *text,
                                          TumiTetrominoCandidate *candidate,
                                          char *error,
                                          uint32_t error_size);

/** Writes a candidate in that form. */
TumiStatus tumi_tetromino_format_candidate(const TumiTetrominoCandidate *candidate,
                                           char *text,
                                           uint32_t text_size,
                                           uint32_t *length,
                                           char *error,
                                           uint32_t error_size);

/** Reads a position file, as `tumi_puyo_parse_position` does. */
TumiStatus tumi_tetromino_parse_position(const void *file,
                                         uint32_t file_size,
                                         TumiTetrominoPosition *position,
                                         void *storage,
                                         uint32_t storage_size,
                                         char *error,
                                         uint32_t error_size);

/** Writes the text of a position file, which `tumi think` reads. */
TumiStatus tumi_tetromino_format_position(const TumiTetrominoPosition *position,
                                          char *text,
                                          uint32_t text_size,
                                          uint32_t *length,
                                          char *error,
                                          uint32_t error_size);

/**
 * Decides, and writes the position, every verdict and the choice as `tumi snapshot` does.
 *
 * It counts as the handle's last decision.
 */
TumiStatus tumi_tetromino_snapshot(TumiAi *ai,
                                   const TumiTetrominoPosition *position,
                                   char *text,
                                   uint32_t text_size,
                                   uint32_t *length,
                                   char *error,
                                   uint32_t error_size);

/**
 * Plays a candidate by the position's rules: holds, locks, clears, attacks, cancels, and lets
 * garbage rise with its holes in `hole_column`.
 *
 * Unless `next` is NULL, it gets the position that is left, whose pointers lead into `storage` as
 * with `tumi_tetromino_parse_position`. It may be `position`, with the same storage. Its queue is
 * shorter and may be empty: add the pieces that come into sight, and take them out of `bag_mask`.
 * After a failure, `next` and `storage` are as they were.
 */
TumiStatus tumi_guideline_simulate(const TumiTetrominoPosition *position,
                                   const TumiTetrominoCandidate *candidate,
                                   uint32_t hole_column,
                                   TumiGuidelineLock *lock,
                                   TumiTetrominoPosition *next,
                                   void *storage,
                                   uint32_t storage_size,
                                   char *error,
                                   uint32_t error_size);

/**
 * Reads a page of a fumen, alone or in a link: the first, unless `#` and a number follow the code.
 *
 * The position gets the board, and the hold box and queue of a quiz comment. Without one, its
 * queue is the page's piece, or empty. With `rules` the board is 10x40, and with NULL 10x23.
 * `storage` is as for `tumi_tetromino_parse_position`. Unless `placement` is NULL, it gets the
 * cells of the page's piece, which are all 0 if there is none.
 */
TumiStatus tumi_tetromino_parse_fumen(const char *text,
                                      const TumiGuidelineRules *rules,
                                      TumiTetrominoPosition *position,
                                      void *storage,
                                      uint32_t storage_size,
                                      TumiTetrominoCandidate *placement,
                                      char *error,
                                      uint32_t error_size);

/**
 * Writes the fumen of a position's board, hold box and queue, with a page for each move of `plan`.
 *
 * Each move's cells are on the board that the moves before it leave. `plan` may be NULL if
 * `plan_count` is 0. With "https://fumen.zui.jp/?" before it, the code is a link.
 */
TumiStatus tumi_tetromino_format_fumen(const TumiTetrominoPosition *position,
                                       const TumiTetrominoCandidate *plan,
                                       uint32_t candidate_size,
                                       uint32_t plan_count,
                                       char *text,
                                       uint32_t text_size,
                                       uint32_t *length,
                                       char *error,
                                       uint32_t error_size);

/**
 * Names the rules behind `TUMI_DECISION_RULES_IGNORED`: their keys, joined by commas, or "".
 *
 * `honoured_rules` is that of a `TumiAiInfo`, or a list like it for a decider of the host's own.
 */
TumiStatus tumi_puyo_ignored_rules(const TumiPuyoPosition *position,
                                   const char *honoured_rules,
                                   char *text,
                                   uint32_t text_size,
                                   uint32_t *length,
                                   char *error,
                                   uint32_t error_size);

/** Names the rules that an AI ignores, as `tumi_puyo_ignored_rules` does. */
TumiStatus tumi_tetromino_ignored_rules(const TumiTetrominoPosition *position,
                                        const char *honoured_rules,
                                        char *text,
                                        uint32_t text_size,
                                        uint32_t *length,
                                        char *error,
                                        uint32_t error_size);

/**
 * Tells a host that runs a decider itself which calls come next, given all its `answers` so far.
 *
 * `places` gets up to `move_count` places among the legal moves. If `*pass` is at most
 * `last_pass`, add to the answers whether each survives that pass, as 1 or 0. If it is one more,
 * add their scores. If it is -1, the decision is over: `places` has every move from best to worst,
 * and `*ignored_passes` is as in `TumiDecision`.
 */
TumiStatus tumi_next_calls(uint32_t move_count,
                           int32_t last_pass,
                           const int64_t *answers,
                           uint32_t answer_count,
                           int32_t *pass,
                           uint64_t *ignored_passes,
                           uint32_t *places,
                           uint32_t *place_count,
                           char *error,
                           uint32_t error_size);

/**
 * Writes the text of `tumi snapshot` for a decider that the host has run through the passes itself.
 *
 * Of `decision`, only `move_count` and `ignored_passes` are read. `moves` has every legal move, in
 * any order, with its `index`, `verdict`, and `score` or `pruned_in_pass`. `explanations` is NULL,
 * or has one for each of those moves, with `term_count` terms; one of zeros says nothing.
 */
TumiStatus tumi_puyo_format_snapshot(const TumiPuyoPosition *position,
                                     const TumiDecision *decision,
                                     const TumiPuyoMove *moves,
                                     uint32_t move_size,
                                     const TumiExplanation *explanations,
                                     uint32_t explanation_size,
                                     char *text,
                                     uint32_t text_size,
                                     uint32_t *length,
                                     char *error,
                                     uint32_t error_size);

/** Writes a snapshot from a host's own verdicts, as `tumi_puyo_format_snapshot` does. */
TumiStatus tumi_tetromino_format_snapshot(const TumiTetrominoPosition *position,
                                          const TumiDecision *decision,
                                          const TumiTetrominoMove *moves,
                                          uint32_t move_size,
                                          const TumiExplanation *explanations,
                                          uint32_t explanation_size,
                                          char *text,
                                          uint32_t text_size,
                                          uint32_t *length,
                                          char *error,
                                          uint32_t error_size);

/**
 * Compares `snapshot` with the file at `path`, however an editor saved that.
 *
 * `text` gets "" if they agree, and otherwise the change and a diff for a test to fail with. With
 * `accept`, a new or changed snapshot is stored, and `text` gets "".
 */
TumiStatus tumi_check_snapshot(const char *path,
                               const char *snapshot,
                               uint32_t accept,
                               char *text,
                               uint32_t text_size,
                               uint32_t *length,
                               char *error,
                               uint32_t error_size);

/**
 * Writes the paths of the position files under `folder`, in order and one a line.
 *
 * `game` is "puyo", "tetrix" or "guideline" to leave out those of other games, or else NULL.
 * It is an error if there are none.
 */
TumiStatus tumi_list_positions(const char *folder,
                               const char *game,
                               char *text,
                               uint32_t text_size,
                               uint32_t *length,
                               char *error,
                               uint32_t error_size);

/**
 * Starts a game with its first move due, and stores it in `*game`; on failure, NULL.
 *
 * A game asks no AI and reads no clock. Ask `tumi_game_state` who is to move, get that seat's
 * position, decide, and pass the choice to `tumi_game_step`.
 */
TumiStatus tumi_game_start(const TumiGameSetup *setup,
                           TumiGame **game,
                           char *error,
                           uint32_t error_size);

/** Stores in `*copy` a game of its own that starts as this one stands; on failure, NULL. */
TumiStatus tumi_game_copy(const TumiGame *game,
                          TumiGame **copy,
                          char *error,
                          uint32_t error_size);

/** Frees a game. NULL is allowed. */
void tumi_game_free(TumiGame *game);

/** Tells who is to move, what each player has done, and how the game has ended. */
TumiStatus tumi_game_state(const TumiGame *game,
                           TumiGameState *state,
                           char *error,
                           uint32_t error_size);

/** Gives what a seat of a Puyo game sees. `storage` is as for `tumi_puyo_parse_position`. */
TumiStatus tumi_puyo_game_position(const TumiGame *game,
                                   uint32_t seat,
                                   TumiPuyoPosition *position,
                                   void *storage,
                                   uint32_t storage_size,
                                   char *error,
                                   uint32_t error_size);

/** The same for a game of tetrix, or one under guideline rules. */
TumiStatus tumi_tetromino_game_position(const TumiGame *game,
                                        uint32_t seat,
                                        TumiTetrominoPosition *position,
                                        void *storage,
                                        uint32_t storage_size,
                                        char *error,
                                        uint32_t error_size);

/**
 * Makes the move that is due, and lets time pass until the next is. Thinking takes no time.
 *
 * `index` is that of a legal move in the position of the seat to move. After a failure, the game
 * is as it was.
 */
TumiStatus tumi_game_step(TumiGame *game, int32_t index, char *error, uint32_t error_size);

/** Makes a move for a seat at the present frame, and lets no time pass. It is for a game in real time. */
TumiStatus tumi_game_play(TumiGame *game,
                          uint32_t seat,
                          int32_t index,
                          char *error,
                          uint32_t error_size);

/** Lets time pass until `frame` or the end of the game. One player goes on while the other thinks. */
TumiStatus tumi_game_run_to(TumiGame *game,
                            uint32_t frame,
                            char *error,
                            uint32_t error_size);

/**
 * Ends the game as a loss of `seat`, whose AI has failed by `cause`; NULL if it gives up.
 *
 * A game that is over keeps its result.
 */
TumiStatus tumi_game_forfeit(TumiGame *game,
                             uint32_t seat,
                             const char *cause,
                             char *error,
                             uint32_t error_size);

/** Writes the record of a game that is over, which `tumi replay` and the site open. */
TumiStatus tumi_game_format_record(const TumiGame *game,
                                   char *text,
                                   uint32_t text_size,
                                   uint32_t *length,
                                   char *error,
                                   uint32_t error_size);

/**
 * Starts a match of `games`, and stores it in `*contest`; on failure, NULL.
 *
 * Its games are those of `tumi versus`. Get each from `tumi_match_game`, play it to its end, and
 * pass it to `tumi_match_add`. `flags` has `TUMI_MATCH_` bits. Unless `folder` is NULL, each
 * game's record is saved there.
 */
TumiStatus tumi_match_start(const TumiGameSetup *setup,
                            uint32_t games,
                            uint32_t flags,
                            const char *folder,
                            TumiMatch **contest,
                            char *error,
                            uint32_t error_size);

/** Starts the match's game with this `number`, from 0, and stores it in `*game`; on failure, NULL. */
TumiStatus tumi_match_game(const TumiMatch *contest,
                           uint32_t number,
                           TumiGame **game,
                           char *error,
                           uint32_t error_size);

/** Counts one of the match's games that is over. They may come in any order. Free the game afterwards. */
TumiStatus tumi_match_add(TumiMatch *contest,
                          const TumiGame *game,
                          char *error,
                          uint32_t error_size);

/** Gives the totals of the games that have been counted. */
TumiStatus tumi_match_result(const TumiMatch *contest,
                             TumiMatchResult *result,
                             char *error,
                             uint32_t error_size);

/** Frees a match. NULL is allowed. */
void tumi_match_free(TumiMatch *contest);

/**
 * Makes this process an AI that `exec:` can name. It may be called once. Whatever the process
 * prints afterwards goes to standard error.
 *
 * `options` has a line such as `depth=2 1..8 How far it looks` for each option. `defaults` gets
 * their values as for `TUMI_SERVE_NEW_GAME`. Such text lasts until the next `tumi_serve_` call.
 */
TumiStatus tumi_serve_open(const char *options,
                           const char **defaults,
                           char *error,
                           uint32_t error_size);

/**
 * Tells the host the AI's name, its `TUMI_GAME_`, and the rules that it honours, with commas
 * between them. It comes once, after `tumi_serve_open`.
 */
TumiStatus tumi_serve_greet(const char *name,
                            uint32_t game,
                            const char *honoured_rules,
                            char *error,
                            uint32_t error_size);

/**
 * Waits for the host. `task` gets a `TUMI_SERVE_` code, and `text` what goes with it. Each task
 * but the end needs one `tumi_serve_answer`. A game starts before the first move.
 */
TumiStatus tumi_serve_next(uint32_t *task, const char **text, char *error, uint32_t error_size);

/** Answers the last task with `text`, which is "" for a new game. If `has_failed`, it is the cause. */
TumiStatus tumi_serve_answer(const char *text,
                             uint32_t has_failed,
                             char *error,
                             uint32_t error_size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#ifdef __cplusplus
extern "C"
#endif
/**
 * The one function that an AI library exports: the descriptor of each of its AIs, counting from 0,
 * and NULL past the last. `libtumi` is such a library too. Any thread may call it.
 */
TUMI_EXPORT const TumiAiDescriptor *tumi_ai_entry_v1(uint32_t index);

#endif /* TUMI_H */
