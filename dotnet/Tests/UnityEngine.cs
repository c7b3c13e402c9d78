using System.Reflection;

namespace UnityEngine;

/// <summary>Stands in for Unity's class, so that the sample compiles and runs here.</summary>
public class MonoBehaviour
{
    internal static void Send(MonoBehaviour component, string message) =>
        component.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)!.Invoke(component, null);
}

/// <summary>Stands in for Unity's attribute.</summary>
[AttributeUsage(AttributeTargets.Field)]
internal sealed class SerializeFieldAttribute : Attribute;

/// <summary>Stands in for Unity's class.</summary>
internal static class Time
{
    public static float fixedDeltaTime => 0.02f;
}
