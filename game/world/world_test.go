package world_test

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
)

// sampleWorld holds one of everything. Its second game type and map are copies of the first, so that adding
// 1 to any one field leaves a world that Restore accepts.
func sampleWorld(t *testing.T) *world.World {
	t.Helper()
	rules, err := data.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	rules.Modes[1], rules.Maps[1] = rules.Modes[0], rules.Maps[0]
	w := world.New(rules, world.Settings{MaxPlayers: 2, MatchRules: rules.Modes[0].MatchRules})
	w.Run.Settings = w.Settings
	for id := range world.SeatID(data.MaxSeats) {
		w.Heroes[id].Seat, w.Heroes[id].Level = id, 1
		fillBuild(rules, &w.Heroes[id])
	}
	w.AddEnemy(world.Enemy{})
	w.AddShot(world.Shot{})
	w.AddHazard(world.Hazard{})
	w.AddPickup(world.Pickup{})
	w.AddProjectile(world.Projectile{})
	w.Displaced = append(w.Displaced, world.DisplacedHero{Hero: w.Heroes[0]})
	w.RecordResult()
	w.Results[0].Players[0].Name[0] = 'a'
	return w
}

// fillBuild starts and ends the perks with a mastery, which may gain a level, and leaves only the last one to be taken.
func fillBuild(rules *data.Rules, h *world.Hero) {
	perks := h.Perks[:0]
	for _, kind := range []data.PerkKind{data.Mastery, data.Talent, data.ClassCard, data.Relic} {
		first := slices.IndexFunc(rules.Perks, func(perk data.Perk) bool { return perk.Kind == kind })
		for range kind.Slots() {
			perks = append(perks, world.Perk{ID: data.PerkID(first), Level: 1})
		}
	}
	perks[1], perks[len(perks)-1] = perks[len(perks)-1], world.Perk{ID: perks[0].ID}
	for i := range h.Chest.Gains {
		h.Chest.Gains[i].Level = 1
	}
}

// eachLeaf visits every number and flag. Of an array it takes only the first and last.
func eachLeaf(value reflect.Value, path string, visit func(leaf reflect.Value, path string)) {
	switch value.Kind() {
	case reflect.Struct:
		for field, inner := range value.Fields() {
			if field.Anonymous {
				eachLeaf(inner, path, visit)
			} else {
				eachLeaf(inner, path+"."+field.Name, visit)
			}
		}
	case reflect.Array, reflect.Slice:
		for _, i := range slices.Compact([]int{0, value.Len() - 1}) {
			eachLeaf(value.Index(i), fmt.Sprintf("%s[%d]", path, i), visit)
		}
	default:
		visit(value, path[1:])
	}
}

func mutateField(leaf reflect.Value) {
	switch {
	case leaf.CanInt():
		leaf.SetInt(leaf.Int() + 1)
	case leaf.Type() == reflect.TypeFor[world.SeatID]():
		leaf.SetUint(leaf.Uint() ^ 1)
	case leaf.CanUint():
		leaf.SetUint(leaf.Uint() + 1)
	default:
		leaf.SetBool(!leaf.Bool())
	}
}

func TestChecksumCopySnapshotAndDiffCoverEveryField(t *testing.T) {
	original := sampleWorld(t)
	for id := range original.Seats {
		original.Seats[id].Name[0] = 'a'
	}
	w, copied, sum := original.Clone(), new(world.World), original.Checksum()
	indexes, restoredFields := regexp.MustCompile(`\[\d+]`), map[string]bool{}
	eachLeaf(reflect.ValueOf(&w.State).Elem(), "", func(leaf reflect.Value, path string) {
		w.CopyFrom(original)
		mutateField(leaf)
		if w.Checksum() == sum {
			t.Errorf("%s is not in the checksum", path)
		}
		if difference := w.Diff(&original.State); !strings.HasPrefix(difference, path+": ") {
			t.Errorf("%s is reported as %q", path, difference)
		}
		if copied.CopyFrom(w); !reflect.DeepEqual(copied.State, w.State) {
			t.Errorf("%s is not copied", path)
		}
		// A snapshot is slow, so it is tried once for each field, and not at each index. Any change makes a title invalid.
		field := indexes.ReplaceAllString(path, "")
		if restoredFields[field] || field == "Settings.Title" || field == "Results.Title" {
			return
		}
		restoredFields[field] = true
		if restored, err := world.Restore(w.Rules, w.Snapshot()); err != nil || !reflect.DeepEqual(restored.State, w.State) {
			t.Errorf("%s does not survive a snapshot: %v", path, err)
		}
	})
}

func TestDiffGivesBothValuesOrBothCounts(t *testing.T) {
	here := sampleWorld(t)
	there := here.Clone()
	if got := here.Diff(&there.State); got != "" {
		t.Errorf("a clone differs: %s", got)
	}
	there.AddPickup(world.Pickup{})
	if got := here.Diff(&there.State); got != "Pickups: 1 of them here, 2 there" {
		t.Error(got)
	}
	there.Heroes[1].HP = 74 * fixed.One
	if got := here.Diff(&there.State); got != "Heroes[1].HP: 0 here, 74 there" {
		t.Error(got)
	}
}

func TestCopyingAllocatesNothingAndKeepsTheLimits(t *testing.T) {
	w, copied := sampleWorld(t), new(world.World)
	if allocations := testing.AllocsPerRun(10, func() { copied.CopyFrom(w) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
	first := &copied.Shots[0]
	for range 2 * world.MaxShots {
		copied.AddShot(world.Shot{})
	}
	if len(copied.Shots) != copied.PartyCapacity() || first != &copied.Shots[0] {
		t.Errorf("%d shots fit, or the first has moved", len(copied.Shots))
	}
}

func TestRestoreRefusesAnInvalidWorld(t *testing.T) {
	for cause, corrupt := range map[string]func(*world.World){
		"Enemies[0].Kind is 200":     func(w *world.World) { w.Enemies[0].Kind = 200 },
		"Shots[0].Owner is 8":        func(w *world.World) { w.Shots[0].Owner = 8 },
		"out of order":               func(w *world.World) { w.Enemies[0].ID = 0 },
		"negative":                   func(w *world.World) { w.Run.Clock = -1 },
		"rules.name_not_displayable": func(w *world.World) { w.Seats[0].Presence, w.Seats[0].Name[0] = world.Present, '\a' },
		"wrong seat":                 func(w *world.World) { w.Heroes[0].State, w.Heroes[0].Seat = world.Alive, 1 },
		"phase":                      func(w *world.World) { w.Run.BossFights[0] = world.BossFight{Boss: 1, Phase: 9} },
		"Merges is 20":               func(w *world.World) { w.Run.Timeline.Merges = 20 },
		"Events[3].Kind is 5":        func(w *world.World) { w.Run.Timeline.Events[3].Kind = 5 },
		"Events[0].Rescuer is 8":     func(w *world.World) { w.Run.Timeline.Events[0].Rescuer = 8 },
		"seat 1 holds or is":         func(w *world.World) { w.Heroes[0].Passives[0].Level = 255 },
		"seat 2 holds or is": func(w *world.World) {
			w.Heroes[1].Passives[0].Level = uint8(len(w.Rules.Passives[0].Levels))
			w.Heroes[1].Offer.Cards[0].Kind = world.PassiveCard
		},
		"rules.player_count": func(w *world.World) { w.Settings.MaxPlayers = 9 },
	} {
		w := sampleWorld(t)
		corrupt(w)
		if _, err := world.Restore(w.Rules, w.Snapshot()); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestRestoreRefusesAHugeCountBeforeReadingOn(t *testing.T) {
	w := sampleWorld(t)
	raw, _ := io.ReadAll(flate.NewReader(bytes.NewReader(w.Snapshot())))
	var snapshot bytes.Buffer
	compressor, _ := flate.NewWriter(&snapshot, flate.NoCompression)
	_, _ = compressor.Write(binary.LittleEndian.AppendUint32(raw[:binary.Size(w.Header)], 1<<31))
	compressor.Close()
	if _, err := world.Restore(w.Rules, snapshot.Bytes()); err == nil || !strings.Contains(err.Error(), "Enemies: 2147483648 is past the limit") {
		t.Error(err)
	}
}
