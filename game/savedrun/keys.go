package savedrun

import (
	"slices"
	"strconv"
	"strings"

	"altair/data"
)

// The stored names of the world's enumerations, in the order of their values. A name never changes once it is released.
var (
	visibilityNames      = []string{"public", "friends", "private"}
	dropInNames          = []string{"never", "early", "middle", "any-time"}
	outcomeNames         = []string{"not-started", "in-progress", "wiped", "cleared", "victory", "finished"}
	heroStateNames       = []string{"none", "alive", "downed", "dead"}
	handNames            = []string{"level-up", "talent", "relic", "shrine"}
	rarityNames          = []string{"common", "rare", "epic"}
	cardKindNames        = []string{"none", "weapon", "passive", "perk", "coins", "boon", "boon-weapon"}
	enemyActionNames     = []string{"walking", "winding-up", "striking", "recovering", "dying", "gone"}
	hazardShapeNames     = []string{"missile", "circle", "fan", "lane", "surround", "hoop"}
	stageEventPhaseNames = []string{"none", "waiting", "under-way", "won", "lost", "expired"}
	timelineEventNames   = []string{"none", "evolved", "revived", "downed", "died"}
	slotNames            = slices.Concat(numbered("weapon", data.WeaponSlots), numbered("ability", data.AbilitySlots),
		numbered("perk", data.PerkSlots), []string{"reactions", "bonds", "other"})
)

func numbered(name string, count int) (names []string) {
	for i := range count {
		names = append(names, itemName(name, i))
	}
	return names
}

// keyTables has the key of each row of the rules, by its ID.
type keyTables struct {
	classes, autoWeapons, passives, perks, statuses, reactions, upgrades, enemies, attacks, affixes []string
	aimedWeapons, modes, maps, tiers, stageEvents, boons, triggers                                  []string
}

func newKeyTables(r *data.Rules) *keyTables {
	return &keyTables{
		classes: data.RowKeys(r.Classes), autoWeapons: data.RowKeys(r.AutoWeapons), passives: data.RowKeys(r.Passives),
		perks: data.RowKeys(r.Perks), statuses: data.RowKeys(r.Statuses), reactions: data.RowKeys(r.Reactions),
		upgrades: data.RowKeys(r.Upgrades), enemies: data.RowKeys(r.Enemies), attacks: data.RowKeys(r.Attacks),
		affixes: data.RowKeys(r.Affixes), aimedWeapons: data.RowKeys(r.AimedWeapons), modes: data.RowKeys(r.Modes),
		maps: data.RowKeys(r.Maps), tiers: data.RowKeys(r.Tiers), stageEvents: data.RowKeys(r.StageEvents),
		boons: data.RowKeys(r.Boons), triggers: r.TriggerKeys(),
	}
}

type id interface{ ~uint8 | ~uint16 }

// keyOf gives an ID that has no key a number, which reads as an unknown key.
func keyOf[T id](keys []string, value T) string {
	if int(value) >= len(keys) {
		return strconv.Itoa(int(value))
	}
	return keys[value]
}

// codeKey codes a row of the rules by its key. If the rules lack that key, the current row is marked.
func codeKey[T id](c *coder, name string, value *T, keys []string) {
	if !c.reading {
		c.put(name, keyOf(keys, *value))
	} else if index := slices.Index(keys, c.get(name)); index >= 0 {
		*value = T(index)
	} else {
		c.row.hasUnknownKey = true
	}
}

// codeOptionalKey is codeKey for a key that the row can do without. It leaves an unknown one zero, and reports false.
func codeOptionalKey[T id](c *coder, name string, value *T, keys []string) (isKnown bool) {
	before := c.row.hasUnknownKey
	c.row.hasUnknownKey = false
	codeKey(c, name, value, keys)
	isKnown, c.row.hasUnknownKey = !c.row.hasUnknownKey, before
	return isKnown
}

// codeEnum is codeKey for a table whose first value never changes, and so can be left out.
func codeEnum[T id](c *coder, name string, value *T, names []string) {
	if *value != 0 || c.reading && c.get(name) != "" {
		codeKey(c, name, value, names)
	}
}

// codeKeyList codes the first count values, and leaves out unknown keys.
func codeKeyList[T id](c *coder, name string, values []T, count *uint8, keys []string) {
	if !c.reading {
		var listed []string
		for _, value := range values[:min(int(*count), len(values))] {
			listed = append(listed, keyOf(keys, value))
		}
		c.put(name, strings.Join(listed, ","))
		return
	}
	for _, key := range splitList(c.get(name)) {
		if index := slices.Index(keys, key); index >= 0 && int(*count) < len(values) {
			values[*count] = T(index)
			*count++
		}
	}
}

// codeKeySet codes a set with a bit for each key, and leaves out unknown keys.
func codeKeySet[T ~uint64](c *coder, name string, set *T, keys []string) {
	var listed []string
	if c.reading {
		listed = splitList(c.get(name))
	}
	for i, key := range keys {
		if c.reading && slices.Contains(listed, key) {
			*set |= 1 << i
		} else if !c.reading && *set>>i&1 != 0 {
			listed = append(listed, key)
		}
	}
	if !c.reading {
		c.put(name, strings.Join(listed, ","))
	}
}

// codeByKey codes a number for each key.
func codeByKey[T integer](c *coder, name string, values []T, keys []string) {
	for i := range min(len(values), len(keys)) {
		codeInt(c, name+"."+keys[i], &values[i])
	}
}
