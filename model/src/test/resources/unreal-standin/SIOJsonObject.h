#pragma once
#include "Dom/JsonObject.h"

class USIOJsonObject
{
public:
	TSharedPtr<FJsonObject> Root;
	TSharedPtr<FJsonObject>& GetRootObject() { return Root; }
};
