#include "SaltmarshCharacter.h"

#include "Dom/JsonObject.h"
#include "RedwoodCharacterComponent.h"
#include "SIOJsonObject.h"

ASaltmarshCharacter::ASaltmarshCharacter()
{
	Redwood = CreateDefaultSubobject<URedwoodCharacterComponent>(TEXT("Redwood"));
	Redwood->bUseProgress = true;
	Redwood->LatestMetadataSchemaVersion = 2;
	Redwood->LatestEquippedInventorySchemaVersion = 1;
}

void ASaltmarshCharacter::Metadata_Creation()
{
	Metadata.Purse = 60;
}

FSailor ASaltmarshCharacter::Metadata_Migrate_v0(FSailor Value, USIOJsonObject* Raw)
{
	// The purse is an integer now, so the next function reads the shillings itself.
	Value.SchemaVersion = 1;
	return Value;
}

FSailor ASaltmarshCharacter::Metadata_Migrate_v1(FSailor Value, USIOJsonObject* Raw)
{
	const TSharedPtr<FJsonObject> Stored = Raw->GetRootObject();
	double Shillings = 0;
	if (Stored->TryGetNumberField(TEXT("shillings"), Shillings) || Stored->TryGetNumberField(TEXT("purse"), Shillings))
	{
		Value.Purse = FMath::RoundToInt32(Shillings * 12);
	}
	Stored->TryGetNumberField(TEXT("stamina"), Value.Vitals.Stamina);
	Value.SchemaVersion = 2;
	return Value;
}

FWornBags ASaltmarshCharacter::EquippedInventory_Migrate_v0(FWornBags Value, USIOJsonObject* Raw)
{
	const auto& StoredBags = Raw->GetRootObject()->GetArrayField(TEXT("containers"));
	for (int32 Bag = 0; Bag < Value.Containers.Num(); ++Bag)
	{
		const auto& StoredEntries = StoredBags[Bag]->AsObject()->GetArrayField(TEXT("entryArray"));
		TArray<FStack>& Entries = Value.Containers[Bag].EntryArray;
		for (int32 Entry = 0; Entry < Entries.Num(); ++Entry)
		{
			StoredEntries[Entry]->AsObject()->TryGetNumberField(TEXT("amount"), Entries[Entry].Count);
		}
	}
	Value.SchemaVersion = 1;
	return Value;
}
