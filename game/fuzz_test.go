package game_test

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"io"
	"math"
	"reflect"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game"
	"altair/game/world"
)

// busyWorld has a boss, a horde, shots, loot, cards on offer and a hero down.
func busyWorld() *world.World {
	m := newBotRun(3, 5*minute)
	m.World.Run.Invulnerable = true
	for range 8 * second {
		m.Step()
	}
	m.World.Run.Invulnerable = false
	m.World.Heroes[0].XP, m.World.Heroes[2].HP = 2000*one, 0
	m.World.Seats[0].Bot, m.World.Seats[1].Bot = false, false
	m.Step()
	return m.World
}

// playAllCommands plays on with every command that a player has.
func playAllCommands(w *world.World) {
	for kind := range world.VotePause + 1 {
		var frame world.Frame
		for id := range world.SeatID(data.MaxSeats) {
			frame.Inputs[id].Buttons = world.Moving
			frame.Commands = append(frame.Commands, world.Command{Kind: kind, Seat: id, Serial: w.Heroes[id].Offer.Serial})
		}
		game.Step(w, &frame)
	}
	game.Step(w, &world.Frame{Commands: []world.Command{leave(1), {Kind: world.Join, Player: player(1)}, {Kind: world.Join, Player: player(7)}}})
}

func playOnIfAccepted(t *testing.T, snapshot []byte) {
	t.Helper()
	w, err := world.Restore(data.BuiltIn(), snapshot)
	if err != nil {
		return
	}
	twin := w.Clone()
	playAllCommands(w)
	playAllCommands(twin)
	expect(t, "the difference between two plays", w.Diff(&twin.State), "")
}

// Most numbers in a snapshot are not validated, so the rules must survive any value. Each run sets one field to an extreme, in
// every hero and every shot at once.
func TestNoHeroOrShotValueCanCrashOrHangAStep(t *testing.T) {
	for first := 0; first < len(data.BuiltIn().Classes); first += 4 {
		m := newBotParty(18*minute, classesFrom(first, 4)...)
		equipFullBuilds(m.World, first)
		playAgainstHorde(m, 40, 4*second)
		var w world.World
		for field := range len(numericFields(reflect.ValueOf(&m.World.Heroes[0]).Elem(), nil)) {
			for _, extreme := range []int64{math.MinInt32, math.MaxInt32} {
				w.CopyFrom(m.World)
				corruptField(w.Heroes[:4], field, extreme)
				corruptField(w.Shots, field, extreme)
				for id := range w.LivingSeats().All() {
					h := &w.Heroes[id]
					h.Level = m.World.Heroes[id].Level // the one number that Restore does check
					h.Abilities()[0].Cooldown, h.Abilities()[1].Cooldown = 0, 0
				}
				game.Step(&w, m.NextFrame())
				game.Step(&w, &world.Frame{})
				expect(t, "ticks played", w.Tick-m.World.Tick, 2)
			}
		}
	}
}

func corruptField[T world.Hero | world.Shot](items []T, field int, extreme int64) {
	for i := range items {
		if numbers := numericFields(reflect.ValueOf(&items[i]).Elem(), nil); field < len(numbers) {
			numbers[field].SetInt(extreme)
		}
	}
}

func numericFields(value reflect.Value, found []reflect.Value) []reflect.Value {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() { //nolint:modernize // Fields would describe each field too, at several times the cost
			found = numericFields(value.Field(i), found)
		}
	case reflect.Array:
		for i := range value.Len() {
			found = numericFields(value.Index(i), found)
		}
	case reflect.Int32:
		found = append(found, value)
	}
	return found
}

func FuzzRestore(f *testing.F) {
	f.Add(busyWorld().Snapshot())
	f.Add([]byte{})
	f.Fuzz(playOnIfAccepted)
}

// FuzzRestoreUnpacked patches a valid state before it is compressed, since nearly any later change only breaks the compression.
// Each patch is a two-byte offset and a four-byte value.
func FuzzRestoreUnpacked(f *testing.F) {
	sound := must(io.ReadAll(flate.NewReader(bytes.NewReader(busyWorld().Snapshot()))))
	for place := uint16(0); int(place) < len(sound); place += 251 {
		f.Add(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint16(nil, place), 1<<31))
	}
	f.Fuzz(func(t *testing.T, patches []byte) {
		state := bytes.Clone(sound)
		for ; len(patches) >= 6; patches = patches[6:] {
			copy(state[int(binary.LittleEndian.Uint16(patches))%len(state):], patches[2:6])
		}
		var snapshot bytes.Buffer
		packer := must(flate.NewWriter(&snapshot, flate.NoCompression))
		must(packer.Write(state))
		packer.Close()
		playOnIfAccepted(t, snapshot.Bytes())
	})
}

// FuzzCommands reads each command from four bytes: its kind, its seat, its value and a number for all other fields. The world must
// stay one that a guest would accept.
func FuzzCommands(f *testing.F) {
	run, lobby := busyWorld(), newLobby(f, 2).World
	for _, kind := range []world.CommandKind{world.SetClass, world.Configure, world.BanishCard, world.PlacePing, world.Join,
		world.Leave, world.EndWait, 255} {
		f.Add(true, []byte{byte(kind), 0, 0, 0, byte(kind), 1, 255, 255})
		f.Add(false, []byte{byte(kind), 0, 2, 2, byte(world.SetReady), 1, 1, 0, byte(world.StartRun), 0, 0, 0})
	}
	var w world.World
	f.Fuzz(func(t *testing.T, inRun bool, script []byte) {
		if w.CopyFrom(lobby); inRun {
			w.CopyFrom(run)
		}
		for ; len(script) >= 4; script = script[4:] {
			seat, value, number := world.SeatID(script[1]), script[2], script[3]
			game.Step(&w, &world.Frame{Commands: []world.Command{{
				Kind: world.CommandKind(script[0]), Seat: seat, Value: value,
				Serial: w.Heroes[seat%data.MaxSeats].Offer.Serial + uint32(number/128),
				Pos:    fixed.Vec{X: fixed.Num(number) << 24, Y: fixed.Num(value) << 16},
				Player: world.Player{Key: world.Key{value}, Name: world.Name{'a' + number}, Class: data.ClassID(number / 64),
					Bot: number%2 == 1},
				Machine: world.Key{number},
				Settings: world.Settings{
					MaxPlayers: value, AutoStartPlayers: number % 4, DropIn: world.DropIn(number / 50),
					DoubleTime: number%2 == 1, StartAt: fixed.Ticks(number) * 5 * second,
				},
			}}})
		}
		if _, err := world.Restore(w.Rules, w.Snapshot()); err != nil {
			t.Error(err)
		}
	})
}

// FuzzEditedRules sets one value of a row to anything that loading accepts, and plays with it.
func FuzzEditedRules(f *testing.F) {
	f.Add("weapons.toml", "runic-orbs.count", "200")
	f.Add("attacks.toml", "bone-spikes.count", "0")
	f.Add("enemies.toml", "bat.radius", "100000")
	f.Add("hero.toml", "base.speed", "0")
	f.Add("director.toml", "budget", "[100000, 100000, 100000]")
	busy := busyWorld()
	f.Fuzz(func(t *testing.T, file, key, value string) {
		rules, err := data.Load([]data.File{edit(file, key+" = "+value)})
		if err != nil {
			return
		}
		if w, err := world.Restore(rules, busy.Snapshot()); err == nil {
			playAllCommands(w)
			expect(t, "ticks played", w.Tick > busy.Tick, true)
		}
	})
}
