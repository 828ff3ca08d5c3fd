package savedrun

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/game/world"
)

// dropped lists the fields of the world that a saved run leaves out, with the reason. A new field needs a line in one of the code
// functions, or else one here.
var dropped = map[string]string{
	"Results":                         "they are in each player's history",
	"WaitingFor":                      "the gathering replaces any wait",
	"Host":                            "whoever continues is the host",
	"Successor":                       "likewise",
	"Leader":                          "likewise",
	"ContinueID":                      "each continuation has a new one",
	"Admission.Code":                  "the file holds the code that is in use",
	"Settings.AutoStartPlayers":       "it belongs to a launch",
	"Run.AutoStartPlayers":            "likewise",
	"Seats.Presence":                  "everyone is absent until they join",
	"Seats.Departure":                 "likewise",
	"Seats.EndedRun":                  "a player says so on joining",
	"Seats.PicksClass":                "likewise",
	"Seats.Choosing":                  "a player with no hero joins as a latecomer",
	"Seats.ChoosingSince":             "likewise",
	"RematchAt":                       "it is 0 during a run",
	"Seats.FriendOffers":              "it belongs to a connection",
	"Seats.Ready":                     "likewise",
	"Seats.AtResults":                 "likewise",
	"Seats.WantsPause":                "likewise",
	"Seats.HasVoice":                  "likewise",
	"Seats.LastCommand":               "likewise",
	"Seats.Signals":                   "pings and chat last seconds",
	"Run.Outcome":                     "only a run in progress is saved",
	"Run.EndCause":                    "likewise",
	"Run.Winners":                     "likewise",
	"Run.IsGathering":                 "every restored run gathers",
	"Run.Fighters":                    "going on finds them again",
	"Run.ReconnectWait.Elapsed":       "the gathering replaces any wait",
	"Run.ReconnectWait.GivenUp":       "likewise",
	"Run.ReconnectWait.EndedByLeader": "likewise",
	"Run.Pause":                       "the gathering replaces any pause",
	"Heroes.SteppedAway":              "a player who joins is at the controls",
	"Heroes.BaseStats":                "they follow from the build, under the rules of the day",
	"Heroes.Stats":                    "likewise",
	"Heroes.Stunned":                  "it follows from the statuses",
	"Heroes.Silenced":                 "likewise",
	"Heroes.PosHistory":               "it compensates for a connection's lag",
	"Projectiles.LagTicks":            "likewise",
	"Enemies.Slow":                    "it follows from the statuses",
	"Enemies.Strength":                "likewise",
	"Enemies.Vulnerability":           "likewise",
	"Enemies.Stunned":                 "likewise",
	"Enemies.Disarmed":                "likewise",
	"Enemies.TakesDamage":             "likewise",
	"Enemies.Elements":                "likewise",
	"Enemies.ContagionRound":          "it is set only within a tick",
}

// eachField visits the numbers and flags of a value: those of the first item of each list, or of all items.
func eachField(value reflect.Value, path string, allItems bool, visit func(path string, field reflect.Value)) {
	switch value.Kind() {
	case reflect.Struct:
		for field, part := range value.Fields() {
			name := path + "." + field.Name
			if field.Anonymous {
				name = path
			}
			eachField(part, name, allItems, visit)
		}
	case reflect.Array, reflect.Slice:
		if value.Kind() == reflect.Slice && value.Len() == 0 {
			value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		}
		for i := 0; i < value.Len() && (allItems || i == 0); i++ {
			eachField(value.Index(i), path, allItems, visit)
		}
	default:
		visit(strings.Replace(path[1:], "Displaced.Hero.", "Heroes.", 1), value)
	}
}

func setField(field reflect.Value, n int) {
	switch {
	case field.CanInt():
		field.SetInt(int64(n))
	case field.CanUint():
		field.SetUint(uint64(n))
	default:
		field.SetBool(n != 0)
	}
}

func TestEveryFieldOfTheWorldIsSavedOrDropped(t *testing.T) {
	keys, isSaved := newKeyTables(data.BuiltIn()), map[string]bool{}
	describe := func(s *world.State) []string {
		c := &coder{keys: keys}
		codeState(c, s)
		return c.written
	}
	// Some fields count only beside certain others, as a card's perk does with its kind. So each is tried in several worlds.
	for fill := 1; fill <= int(world.BoonWeaponCard); fill++ {
		var s world.State
		eachField(reflect.ValueOf(&s).Elem(), "", false, func(_ string, field reflect.Value) { setField(field, fill) })
		before := describe(&s)
		eachField(reflect.ValueOf(&s).Elem(), "", false, func(path string, field reflect.Value) {
			if !isSaved[path] {
				setField(field, 0)
				isSaved[path] = !slices.Equal(describe(&s), before)
				setField(field, fill)
			}
		})
	}
	isUsed := map[string]bool{}
	for path, saved := range isSaved {
		listed := path
		for dropped[listed] == "" && strings.Contains(listed, ".") {
			listed = listed[:strings.LastIndex(listed, ".")]
		}
		if isUsed[listed] = isUsed[listed] || !saved; !saved && dropped[listed] == "" {
			t.Errorf("%s is lost when a run is continued: add it to a code function, or to dropped with a reason", path)
		}
	}
	for path := range dropped {
		if !isUsed[path] {
			t.Errorf("%s is listed as dropped, but is saved or does not exist", path)
		}
	}
}

// A name that is used twice in a row, or a path that is used twice, would be read back wrongly.
func TestEverySavedFieldIsReadBack(t *testing.T) {
	rules := data.BuiltIn()
	for fill := 1; fill <= 2; fill++ {
		var s world.State
		count := 0
		eachField(reflect.ValueOf(&s).Elem(), "", true, func(_ string, field reflect.Value) {
			if count++; field.CanInt() { // these are all plain numbers, so each can differ
				setField(field, count)
			} else {
				setField(field, fill)
			}
		})
		for i := range s.Run.Elites.List {
			s.Run.Elites.List[i].AffixList[1] = 0 // no elite has an affix twice
		}
		first, second := &coder{keys: newKeyTables(rules)}, &coder{keys: newKeyTables(rules)}
		codeState(first, &s)
		read := world.New(rules, world.Settings{})
		codeState(newReader(rules, first.written), &read.State)
		codeState(second, &read.State)
		expectSameRows(t, second.written, first.written)
	}
}

func TestEveryValueOfAnEnumerationHasAName(t *testing.T) {
	for _, enum := range []struct {
		names []string
		set   func(w *world.World, value uint8)
	}{
		{visibilityNames, func(w *world.World, v uint8) { w.Run.Visibility = world.Visibility(v) }},
		{dropInNames, func(w *world.World, v uint8) { w.Run.DropIn = world.DropIn(v) }},
		{heroStateNames, func(w *world.World, v uint8) { w.Heroes[0].State = world.HeroState(v) }},
		{handNames, func(w *world.World, v uint8) { w.Heroes[0].Offer.Hand = world.HandKind(v) }},
		{rarityNames, func(w *world.World, v uint8) { w.Heroes[0].Offer.Rarities[0] = world.Rarity(v) }},
		{cardKindNames, func(w *world.World, v uint8) { w.Heroes[0].Offer.Banished[0].Kind = world.CardKind(v) }},
		{slotNames, func(w *world.World, v uint8) { w.Heroes[0].StatusList[0].Slot = world.Slot(v) }},
		{enemyActionNames, func(w *world.World, v uint8) { w.AddEnemy(world.Enemy{Action: world.EnemyAction(v)}) }},
		{hazardShapeNames, func(w *world.World, v uint8) { w.AddHazard(world.Hazard{Shape: world.HazardShape(v)}) }},
		{stageEventPhaseNames, func(w *world.World, v uint8) { w.Run.StageEvents.Active[0].Phase = world.StageEventPhase(v) }},
		{timelineEventNames, func(w *world.World, v uint8) { w.Run.Timeline.Events[0].Kind = world.TimelineEventKind(v) }},
	} {
		last, past := newRun(t, "survival", "moor", 0, 1).World, newRun(t, "survival", "moor", 0, 1).World
		enum.set(last, uint8(len(enum.names)-1))
		enum.set(past, uint8(len(enum.names)))
		if last.Check() != nil || past.Check() == nil {
			t.Errorf("%v does not have one name for each value", enum.names)
		}
	}
}
