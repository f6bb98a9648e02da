// In place of reflection, a struct's UStruct is a function that loads it.
#pragma once
#include "Dom/JsonObject.h"

struct UStruct { TFunction<void(const TSharedPtr<FJsonValue>&, void*)> Load; };

struct USIOJConvert
{
	static bool JsonObjectToUStruct(TSharedPtr<FJsonObject> Json, UStruct* Struct, void* Out)
	{
		Struct->Load(MakeShared<FJsonValueObject>(Json), Out);
		return true;
	}
};
