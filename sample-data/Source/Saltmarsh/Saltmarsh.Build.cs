using UnrealBuildTool;

public class Saltmarsh : ModuleRules
{
	public Saltmarsh(ReadOnlyTargetRules Target) : base(Target)
	{
		PublicDependencyModuleNames.AddRange(
			new[] { "Core", "CoreUObject", "Engine", "GameplayTags", "Json", "Redwood", "SIOJson" });
	}
}
