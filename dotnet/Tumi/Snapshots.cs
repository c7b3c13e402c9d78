namespace Tumi;

/// <summary>Snapshot tests for any test framework, with the files of <c>tumi snapshot</c>.</summary>
public static class Snapshots
{
    /// <summary>The position files in a folder, at any depth and in order. <c>game</c> may be <c>puyo</c>, <c>tetrix</c> or <c>guideline</c>.</summary>
    public static string[] PositionsIn(string folder, string? game = null) => Native.ListPositions(folder, game).Split('\n');

    /// <summary>Where <c>tumi snapshot</c> keeps the snapshot of a position file: beside it.</summary>
    public static string Beside(string position) => Path.ChangeExtension(position, "snapshot");

    /// <summary>Throws unless the file holds this snapshot. With <c>TUMI_ACCEPT=1</c> in the environment, it stores the snapshot instead.</summary>
    /// <exception cref="TumiException">It differs. The message has the old and the new choice, and a diff.</exception>
    public static void AssertUnchanged(string file, string snapshot)
    {
        string complaint = Native.CheckSnapshot(file, snapshot, Environment.GetEnvironmentVariable("TUMI_ACCEPT") == "1" ? 1u : 0u);
        if (complaint.Length > 0)
        {
            throw new TumiException(Failure.Failed, complaint + "\nTUMI_ACCEPT=1 stores the new one");
        }
    }
}
