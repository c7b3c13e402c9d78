#nullable disable
using System;
using UnityEngine;

namespace Tumi.Samples
{
    /// <summary>What the opponent needs of your game. Columns count from 0 at the left, and rows from 0 at the bottom.</summary>
    public interface IPuyoGame
    {
        /// <summary>The nuisance puyos that fall after this move.</summary>
        int WaitingNuisance { get; }

        /// <summary>A settled cell, in rows 0 to 12.</summary>
        Cell CellAt(int column, int row);

        /// <summary>The falling pair for 0, and the next one for 1.</summary>
        Pair PairAt(int place);

        /// <summary>Where the falling pair is; false while none can be steered.</summary>
        bool TryGetFalling(out Place axis, out Place child);

        /// <summary>Does what a player's key does.</summary>
        void Press(Key key);
    }

    /// <summary>Plays one side of a Puyo game. Set <see cref="Game"/> from your own script.</summary>
    public sealed class PuyoOpponent : MonoBehaviour
    {
        [SerializeField] private string ai = "beam,level=3";
        [SerializeField] private string options = "pace=casual";
        [SerializeField] private string rules = "tsu";

        private readonly PuyoPosition position = new PuyoPosition();
        private PuyoPlayer player;

        /// <summary>The game that it plays in.</summary>
        public IPuyoGame Game { get; set; }

        /// <summary>The spec of its AI, from when it is next enabled.</summary>
        public string Ai { get => ai; set => ai = value; }

        /// <summary>Its pace and other options, from when it is next enabled.</summary>
        public string Options { get => options; set => options = value; }

        /// <summary>What has gone wrong so far. Pieces that go astray mean that the rules are not your game's.</summary>
        public PlayerReport Report => player.Report;

        // Unity calls these two around each reload of the scripts as well.
        private void OnEnable()
        {
            position.Rules = PuyoRules.Parse(rules);
            player = new PuyoPlayer(ai, $"fps={(int)Math.Round(1 / Time.fixedDeltaTime)},{options}");
        }

        private void OnDisable() => player?.Dispose();

        private void FixedUpdate()
        {
            if (Game == null)
            {
                return;
            }
            for (int at = 0; at < PuyoField.Rows * PuyoField.Columns; at++)
            {
                int column = at % PuyoField.Columns, row = at / PuyoField.Columns;
                position.Field[column, row] = Game.CellAt(column, row);
            }
            position.Queue.Clear();
            position.Queue.Add(Game.PairAt(0));
            position.Queue.Add(Game.PairAt(1));
            position.CommittedPuyos = Game.WaitingNuisance;

            Span<Place> falling = stackalloc Place[2];
            bool isFalling = Game.TryGetFalling(out falling[0], out falling[1]);
            Key key = player.Frame(position, isFalling ? falling : default);
            if (key != Key.None)
            {
                Game.Press(key);
            }
        }
    }
}
