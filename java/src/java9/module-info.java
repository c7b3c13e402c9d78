/** Computer players for Puyo Puyo and tetromino games. */
module tumi {
    exports tumi;
}
