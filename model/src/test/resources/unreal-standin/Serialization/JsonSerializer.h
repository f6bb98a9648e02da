// Reads compact JSON, in which a backslash escapes only a quote or a backslash.
#pragma once
#include "Dom/JsonObject.h"
#include <iomanip>

template <typename = char> struct TJsonReaderFactory
{
	static std::istringstream Create(const FString& Text) { return std::istringstream(*Text); }
};

struct FJsonSerializer
{
	static bool Deserialize(std::istringstream In, TSharedPtr<FJsonObject>& Out) { Out = Read(In)->AsObject(); return true; }

private:
	static TSharedPtr<FJsonValue> Read(std::istream& In)
	{
		const int First = In.peek();
		if (First == '"') { std::string Text; In >> std::quoted(Text); return MakeShared<FJsonValueString>(Text.c_str()); }
		if (First == 'n') { In.ignore(4); return MakeShared<FJsonValueNull>(); }
		if (First == 't' || First == 'f') { In.ignore(First == 't' ? 4 : 5); return MakeShared<FJsonValueBoolean>(First == 't'); }
		if (First != '[' && First != '{') { double Number; In >> Number; return MakeShared<FJsonValueNumber>(Number); }
		TArray<TSharedPtr<FJsonValue>> Parts;
		In.ignore();
		while (In.peek() != ']' && In.peek() != '}')
		{
			Parts.Add(Read(In));
			if (In.peek() == ',' || In.peek() == ':') In.ignore();
		}
		In.ignore();
		if (First == '[') return MakeShared<FJsonValueArray>(Parts);
		const TSharedPtr<FJsonObject> Object = MakeShared<FJsonObject>();
		for (int32 Index = 0; Index < Parts.Num(); Index += 2) Object->SetField(Parts[Index]->AsString(), Parts[Index + 1]);
		return MakeShared<FJsonValueObject>(Object);
	}
};
