package data

import (
	"fmt"
	"reflect"
	"slices"

	"altair/data/typo"
)

// FindClass turns a row's key into its ID, and so do its siblings. The error suggests what was meant.
func (r *Rules) FindClass(key string) (ClassID, error) {
	return findRowID[ClassID]("class", r.Classes, key)
}

func (r *Rules) FindAutoWeapon(key string) (AutoWeaponID, error) {
	return findRowID[AutoWeaponID]("weapon or ability", r.AutoWeapons, key)
}

func (r *Rules) FindPassive(key string) (PassiveID, error) {
	return findRowID[PassiveID]("passive", r.Passives, key)
}

func (r *Rules) FindEnemy(key string) (EnemyID, error) {
	return findRowID[EnemyID]("enemy", r.Enemies, key)
}

func (r *Rules) FindAttack(key string) (AttackID, error) {
	return findRowID[AttackID]("attack", r.Attacks, key)
}

func (r *Rules) FindAimedWeapon(key string) (AimedWeaponID, error) {
	return findRowID[AimedWeaponID]("arm", r.AimedWeapons, key)
}

func (r *Rules) FindMode(key string) (ModeID, error) {
	return findRowID[ModeID]("game type", r.Modes, key)
}

func (r *Rules) FindMap(key string) (MapID, error) { return findRowID[MapID]("map", r.Maps, key) }

func (r *Rules) FindTier(key string) (TierID, error) { return findRowID[TierID]("tier", r.Tiers, key) }

func findRowID[ID ~uint8, T any, Row row[T]](what string, rows []T, key string) (ID, error) {
	keys := rowKeys[T, Row](rows)
	i := slices.Index(keys, key)
	if i < 0 {
		return 0, fmt.Errorf("unknown %s %.40q%s", what, key, typo.Hint(key, keys))
	}
	return ID(i), nil
}

// parseEnum sets an enumeration from its name.
func parseEnum[T ~uint8](value *T, text []byte, names ...string) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("unknown choice %.40q%s", text, typo.Hint(string(text), names))
	}
	*value = T(i)
	return nil
}

// Ref is one row's mention of another.
type Ref[ID ~uint8] struct {
	Key string // empty if the row mentions none
	ID  ID
}

// UnmarshalText takes the key. The ID follows once all tables are read.
func (r *Ref[ID]) UnmarshalText(text []byte) error {
	r.Key = string(text)
	return nil
}

// resolveRef gives a value its ID, if it is a Ref.
func (r *Rules) resolveRef(value reflect.Value) (isRef bool, err error) {
	switch ref := value.Addr().Interface().(type) {
	case *Ref[AutoWeaponID]:
		return true, ref.resolve(r.FindAutoWeapon)
	case *Ref[PassiveID]:
		return true, ref.resolve(r.FindPassive)
	case *Ref[EnemyID]:
		return true, ref.resolve(r.FindEnemy)
	case *Ref[AttackID]:
		return true, ref.resolve(r.FindAttack)
	case *Ref[AimedWeaponID]:
		return true, ref.resolve(r.FindAimedWeapon)
	case *Ref[MapID]:
		return true, ref.resolve(r.FindMap)
	}
	return false, nil
}

func (r *Ref[ID]) resolve(find func(key string) (ID, error)) (err error) {
	if r.Key != "" {
		r.ID, err = find(r.Key)
	}
	return err
}
