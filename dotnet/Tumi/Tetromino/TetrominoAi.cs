using System.Runtime.InteropServices;

namespace Tumi;

/// <summary>A decider of the tetromino game. Every call of a move gets the same position.</summary>
public interface ITetrominoDecider : IDecider
{
    /// <summary>Starts a move.</summary>
    void InitEvaluator(TetrominoPosition position) { }

    /// <summary>Whether the candidate survives the pass.</summary>
    bool PrepareEvaluate(int pass, TetrominoPosition position, TetrominoMove candidate) => true;

    /// <summary>The candidate's score. Higher is better.</summary>
    long EvaluateTumi(TetrominoPosition position, TetrominoMove candidate);

    /// <summary>Why a candidate of the current move scores as it does.</summary>
    Explanation? ExplainTumi(TetrominoPosition position, TetrominoMove candidate) => null;
}

/// <summary>An AI for tetrix and guideline games.</summary>
public sealed class TetrominoAi : Ai<TetrominoPosition, TetrominoMove>
{
    private TetrominoAi(string spec) : base(spec) { }

    private TetrominoAi(IDecider decider, Func<TetrominoPosition, Calls<TetrominoMove>> bind) : base(decider, bind) { }

    internal override uint GameCode => Native.GAME_TETROMINO;

    /// <summary>Opens a spec such as <c>spinner</c>, as <see cref="PuyoAi.Open"/> does.</summary>
    public static TetrominoAi Open(string spec) => new(spec);

    /// <summary>Makes an AI of a class.</summary>
    public static TetrominoAi Of(ITetrominoDecider decider) => new(decider, at => new(
        decider,
        () => decider.InitEvaluator(at),
        (pass, move) => decider.PrepareEvaluate(pass, at, move),
        move => decider.EvaluateTumi(at, move),
        move => decider.ExplainTumi(at, move)));

    internal override TetrominoPosition Parse(string text) => TetrominoPosition.Parse(text);

    internal override TetrominoPosition OfSeat(SafeHandle game, uint seat) => TetrominoPosition.OfSeat(game, seat);
}
