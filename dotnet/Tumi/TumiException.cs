namespace Tumi;

/// <summary>A failure that is not the fault of one argument. Its message names the cause.</summary>
public sealed class TumiException : Exception
{
    internal TumiException(Failure failure, string message) : base(message) => Failure = failure;

    /// <summary>What has gone wrong.</summary>
    public Failure Failure { get; }
}
