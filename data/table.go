package data

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data/typo"
)

// maxRows keeps an ID inside a byte. The tables of cards, enemies and attacks have wider IDs, so that new built-in rows take no room
// from a mod.
const maxRows, maxWideRows = 250, 1000

func rowLimit[T any]() int {
	switch reflect.TypeFor[T]() {
	case reflect.TypeFor[AutoWeapon](), reflect.TypeFor[Passive](), reflect.TypeFor[Perk](), reflect.TypeFor[Enemy](), reflect.TypeFor[Attack]():
		return maxWideRows
	}
	return maxRows
}

type rowID interface{ ~uint8 | ~uint16 }

// row is a pointer to a row of any table.
type row[T any] interface {
	*T
	entry() *Entry
}

// A decoder overlays one file on its part of the rules.
type decoder func(s *source, top toml.Primitive)

func recordDecoder[T any](record *T) decoder {
	return func(s *source, top toml.Primitive) {
		s.root = rootPath(reflect.TypeFor[T]())
		s.recordOrigin(s.root, top, "")
		s.decode(top, reflect.ValueOf(record).Elem(), s.root)
	}
}

// tableDecoder reads a file in which each heading is a row. New rows start from defaults.
func tableDecoder[T any, Row row[T]](rows *[]T, defaults T) decoder {
	return func(s *source, top toml.Primitive) {
		s.root = rootPath(reflect.TypeFor[T]())
		s.recordOrigin(s.root, top, "")
		sections, _ := s.tableEntries(top)
		for _, key := range s.meta.Keys() { // in the file's order, which a map has lost
			if section, unread := sections[key[0]]; unread && !s.faultLimitReached() {
				delete(sections, key[0])
				readRow[T, Row](s, section, rows, strings.ToLower(key[0]), defaults)
			}
		}
	}
}

// modeDecoder reads a file that is one game type. If the type is new, or the edit changes its default features, the features that
// the file omits are reset to their defaults.
func modeDecoder(modes *[]Mode, key string) decoder {
	return func(s *source, top toml.Primitive) {
		s.root = "mode." + key
		var before Features
		if i := slices.Index(RowKeys(*modes), key); i >= 0 {
			before = (*modes)[i].defaultFeatures()
		}
		mode := readRow(s, top, modes, key, defaultMode)
		if mode == nil {
			return
		}
		entries, _ := s.tableEntries(top)
		isGiven := func(key string) bool { _, given := lowercaseKeys(entries)[key]; return given }
		mode.keepEditedSeats(isGiven)
		if mode.defaultFeatures() != before {
			mode.applyDefaultFeatures(isGiven)
		}
	}
}

// stageDecoder is for a file in stages/, which is named KEY.toml, KEY.enemies.toml, KEY.bosses.toml or KEY.attacks.toml. It is nil
// for any other name.
func (r *Rules) stageDecoder(name string) decoder {
	key, part, _ := strings.Cut(name, ".")
	stages := []Ref[MapID]{{Key: key}}
	switch {
	case !isValidRowKey(key):
	case part == "enemies.toml", part == "bosses.toml":
		return tableDecoder(&r.Enemies, Enemy{PackSize: Span[int32]{1, 1}, Stages: stages})
	case part == "attacks.toml":
		return tableDecoder(&r.Attacks, Attack{})
	case part == "toml":
		return func(s *source, top toml.Primitive) {
			s.root = "map." + key
			if m := readRow(s, top, &r.Maps, key, Map{Edge: maxMapEdge, Stage: Stage{SortOrder: defaultRank, hasOwnRoster: true}}); m != nil {
				m.hasFile = true
			}
		}
	}
	return nil
}

// readRow returns nil if the row is refused.
func readRow[T any, Row row[T]](s *source, raw toml.Primitive, rows *[]T, key string, defaults T) *T {
	path, known := rootPath(reflect.TypeFor[T]())+"."+key, RowKeys[T, Row](*rows)
	index, changeCount := slices.Index(known, key), len(s.changes)
	entries, ok := s.tableEntries(raw)
	clashingFile := s.clashingFile(key, lowercaseKeys(entries))
	if clashingFile != "" && clashingFile != s.Name {
		s.renameBuiltIn(Row(&(*rows)[index]).entry())
		index = -1
	}
	isNew := index < 0
	s.recordOrigin(path, raw, "")
	switch {
	case !ok:
		s.addFault(path, "belongs under a row's [heading]")
		return nil
	case !isValidRowKey(key):
		s.addFault(path, "a row's name may hold only a-z, 0-9, - and _, and at most 40 of them"+newRowTypoHint(key, known))
		return nil
	case isNew && len(known) == rowLimit[T]():
		s.addFault(path, fmt.Sprintf("a table holds at most %d rows", len(known)))
		return nil
	}
	if isNew {
		*Row(&defaults).entry() = Entry{Key: key, Name: key, Look: key}
		index, *rows = len(*rows), append(*rows, defaults)
	}
	row := &(*rows)[index]
	s.decode(raw, reflect.ValueOf(row).Elem(), path)
	if clashingFile == s.Name {
		s.resetOmittedKeys(reflect.ValueOf(row).Elem(), reflect.ValueOf(defaults), entries, path)
	}
	if !isNew || !s.edited {
		return row
	}
	s.recordOrigin(path, raw, newRowTypoHint(key, known))
	s.changes = append(s.changes[:changeCount], Change{Location: s.location(path, 0), Added: true, UsesDefaultLook: Row(row).entry().Look == key})
	// Otherwise a mistyped heading would add a row that does nothing.
	if _, given := entries["behaviour"]; !given && fieldIndexesByKey(reflect.TypeFor[T]())["behaviour"] != nil {
		s.addFault(path+".behaviour", "must be given")
	}
	return row
}

func newRowTypoHint(key string, known []string) string {
	if nearest := typo.Nearest(key, known); nearest != "" {
		return " (this row is new: did you mean " + nearest + "?)"
	}
	return ""
}

func isValidRowKey(key string) bool {
	const maxLength = 40
	return key != "" && len(key) <= maxLength && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}

// RowKeys lists a table's keys, by ID.
func RowKeys[T any, Row row[T]](rows []T) []string {
	keys := make([]string, len(rows))
	for i := range rows {
		keys[i] = Row(&rows[i]).entry().Key
	}
	return keys
}

// FindClass turns a row's key into its ID, as do the other Find methods. The error suggests a likely key.
func (r *Rules) FindClass(key string) (ClassID, error) {
	return findRowID[ClassID]("class", r.Classes, key)
}

func (r *Rules) FindAutoWeapon(key string) (AutoWeaponID, error) {
	return findRowID[AutoWeaponID]("weapon, ability or effect", r.AutoWeapons, key)
}

func (r *Rules) FindPassive(key string) (PassiveID, error) {
	return findRowID[PassiveID]("passive", r.Passives, key)
}

func (r *Rules) FindPerk(key string) (PerkID, error) { return findRowID[PerkID]("perk", r.Perks, key) }

func (r *Rules) FindStatus(key string) (StatusID, error) {
	return findRowID[StatusID]("status", r.Statuses, key)
}

func (r *Rules) FindReaction(key string) (ReactionID, error) {
	return findRowID[ReactionID]("reaction", r.Reactions, key)
}

func (r *Rules) FindEnemy(key string) (EnemyID, error) {
	return findRowID[EnemyID]("enemy", r.Enemies, key)
}

func (r *Rules) FindAttack(key string) (AttackID, error) {
	return findRowID[AttackID]("attack", r.Attacks, key)
}

func (r *Rules) FindAimedWeapon(key string) (AimedWeaponID, error) {
	return findRowID[AimedWeaponID]("aimed weapon", r.AimedWeapons, key)
}

func (r *Rules) FindMode(key string) (ModeID, error) {
	return findRowID[ModeID]("game type", r.Modes, key)
}

func (r *Rules) FindMap(key string) (MapID, error) { return findRowID[MapID]("map", r.Maps, key) }

func (r *Rules) FindTier(key string) (TierID, error) { return findRowID[TierID]("tier", r.Tiers, key) }

func findRowID[ID rowID, T any, Row row[T]](what string, rows []T, key string) (ID, error) {
	for i := range rows {
		if Row(&rows[i]).entry().Key == key {
			return ID(i), nil
		}
	}
	return 0, fmt.Errorf("unknown %s %.40q%s", what, key, rowHint(key, RowKeys[T, Row](rows)))
}

// rowHint does not list the keys of a table that would fill the screen.
func rowHint(key string, keys []string) string {
	const maxListed = 60
	if len(keys) > maxListed && typo.Nearest(key, keys) == "" {
		return " (no rule file has that heading)"
	}
	return typo.Hint(key, keys)
}

func parseEnum[T ~uint8](value *T, text []byte, names ...string) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("unknown choice %.40q%s", text, typo.Hint(string(text), names))
	}
	*value = T(i)
	return nil
}

// Ref is a reference from one row to another.
type Ref[ID rowID] struct {
	Key string // empty for none
	ID  ID
}

// UnmarshalText takes the key. The ID follows once all tables are read.
func (r *Ref[ID]) UnmarshalText(text []byte) error {
	r.Key = string(text)
	return nil
}

func (r *Rules) resolveRef(value reflect.Value) (isRef bool, err error) {
	switch ref := value.Addr().Interface().(type) {
	case *Ref[AutoWeaponID]:
		return true, ref.resolve(r.FindAutoWeapon)
	case *Ref[PassiveID]:
		return true, ref.resolve(r.FindPassive)
	case *Ref[ClassID]:
		return true, ref.resolve(r.FindClass)
	case *Ref[PerkID]:
		return true, ref.resolve(r.FindPerk)
	case *Ref[StatusID]:
		return true, ref.resolve(r.FindStatus)
	case *Ref[ReactionID]:
		return true, ref.resolve(r.FindReaction)
	case *Ref[EnemyID]:
		return true, ref.resolve(r.FindEnemy)
	case *Ref[AttackID]:
		return true, ref.resolve(r.FindAttack)
	case *Ref[AimedWeaponID]:
		return true, ref.resolve(r.FindAimedWeapon)
	case *Ref[BoonID]:
		return true, ref.resolve(r.FindBoon)
	case *Ref[StageEventID]:
		return true, ref.resolve(r.FindStageEvent)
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
