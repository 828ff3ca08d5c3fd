package wire

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/link"
)

func sampleMessages() []Message {
	player := world.Player{Key: world.Key{1}, Name: world.Name{'A'}, Class: 2, Upgrades: world.Upgrades{UpgradeLevels: [data.MaxUpgrades]uint8{3}}}
	term := Term{Number: 3, Host: link.Key{9}, Parent: 77, StartTick: 1000}
	quality := link.Quality{RoundTrip: 80 * time.Millisecond, Loss: 20}
	running := world.Frame{Inputs: [data.MaxSeats]world.Input{7: {Buttons: world.Moving, Move: 200, Aim: 3}}}
	eventful := world.Frame{Commands: []world.Command{
		{Kind: world.Join, Player: player, Machine: player.Key},
		{Kind: world.PlacePing, Seat: 7, Number: 9, Pos: fixed.Vec{X: -5, Y: 1 << 30}},
		{Kind: world.PickCard, Value: 2, Serial: 40},
	}}
	batch := FrameBatch{FirstTick: 58, Entries: []Entry{{Frame: running}, {Frame: running}, {Frame: running, Checksum: 1 << 63}, {Frame: eventful}, {}}}
	return []Message{
		&Hello{Protocol: link.Protocol, Rules: RulesID{5}, Players: []world.Player{player}},
		&Refusal{Protocol: link.Protocol, Reason: link.Banned},
		&Chunk{Offset: 1024, Total: 2000, Bytes: []byte("chunk")},
		&Resync{}, &Goodbye{},
		&Inputs{Term: 5, Confirmed: 57, SentAt: time.Hour, Quality: quality, Commands: []PlayerCommand{{60, eventful.Commands[1]}}, Batch: batch},
		&Frames{Term: 5, Sequence: 255, HostTick: 62, AckedInputTick: 70, LateInputs: 2,
			Echo: Echo{time.Second, time.Minute, time.Millisecond}, Batch: batch},
		&Heartbeat{Session: 1 << 60, Term: term, Tick: 9, Following: term.Host, HearsHost: true, ClaimsHost: true, Machines: 4,
			ConcedesWipe: true, Run: RunState{Stamp: 1 << 63, Clock: 70000, Standing: 0b101, Downed: 0b10, WaitingFor: 0b100},
			Links: [data.MaxSeats]link.Quality{2: quality}},
	}
}

func TestEachMessageReadsBackTheSame(t *testing.T) {
	for _, sent := range sampleMessages() {
		got, err := Decode(Encode(sent))
		if diff := cmp.Diff(sent, got); err != nil || diff != "" {
			t.Errorf("%T: %v\n%s", sent, err, diff)
		}
	}
}

func TestMessageKindsKeepTheirNumbers(t *testing.T) {
	for kind, m := range sampleMessages() {
		if got := Encode(m)[0]; int(got) != kind {
			t.Errorf("%T has kind %d, want %d", m, got, kind)
		}
	}
}

// A new field in the settings or a player would cause a desync if it weren't encoded too.
func TestEverySettingsAndPlayerFieldIsEncoded(t *testing.T) {
	var command world.Command
	for _, part := range []reflect.Value{reflect.ValueOf(&command.Settings).Elem(), reflect.ValueOf(&command.Player).Elem()} {
		if _, err := binary.Decode(bytes.Repeat([]byte{1}, 1024), binary.LittleEndian, part.Addr().Interface()); err != nil {
			t.Fatal(err)
		}
	}
	if command.Kind = world.Configure; RoundTripCommand(command).Settings != command.Settings {
		t.Errorf("settings arrive as %+v", RoundTripCommand(command).Settings)
	}
	if command.Kind = world.Join; RoundTripCommand(command).Player != command.Player {
		t.Errorf("a player arrives as %+v", RoundTripCommand(command).Player)
	}
}

func TestLongBatchIsTruncatedKeepingTheOldestTicks(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	sent := &Frames{Batch: FrameBatch{FirstTick: 1, Entries: make([]Entry, 1000)}}
	for i := range sent.Batch.Entries {
		sent.Batch.Entries[i].Inputs[rng.IntN(data.MaxSeats)].Move = world.Direction(rng.Uint32())
	}
	packet := Encode(sent)
	got, err := Decode(packet)
	if err != nil || len(packet) > link.MaxPacket {
		t.Fatalf("%d bytes: %v", len(packet), err)
	}
	entries := got.(*Frames).Batch.Entries
	if len(entries) < 60 || !cmp.Equal(entries, sent.Batch.Entries[:len(entries)]) {
		t.Errorf("got %d entries, or other ones", len(entries))
	}
}

func largestSettings(t *testing.T) (settings world.Settings) {
	if _, err := binary.Decode(bytes.Repeat([]byte{0xff}, 1024), binary.LittleEndian, &settings); err != nil {
		t.Fatal(err)
	}
	const largest = fixed.Num(math.MaxInt32)
	settings.StartAt, settings.TimeLimit, settings.WarmUp = MaxTick, MaxTick, MaxTick
	settings.Respawn.Delay, settings.Respawn.Protection = MaxTick, MaxTick
	settings.FriendlyHeal, settings.ScoreLimit = largest, math.MaxInt32
	m := &settings.Modifiers
	m.Damage, m.Speed, m.HP, m.Cooldowns, m.Shields = largest, largest, largest, largest, largest
	return settings
}

func TestTheFullestFrameFitsAPacket(t *testing.T) {
	settings := largestSettings(t)
	playerCommands := slices.Repeat([]world.Command{{Kind: world.Configure, Number: 1 << 31, Value: 255, Settings: settings}}, data.MaxSeats)
	// The worst case: one machine is seated, the host changes and is cut off, and every seat goes silent and leaves.
	hostCommands := slices.Concat(
		slices.Repeat([]world.Command{{Kind: world.Join}}, world.MaxLocalPlayers),
		slices.Repeat([]world.Command{{Kind: world.TakeOver}}, 2),
		slices.Repeat([]world.Command{{Kind: world.SetSilent}, {Kind: world.Leave}}, data.MaxSeats),
	)
	entry := Entry{Frame: world.Frame{Commands: FitFrameCommands(playerCommands, hostCommands)}, Checksum: 1 << 63}
	for id := range entry.Inputs {
		entry.Inputs[id] = world.Input{Buttons: 255, Move: 255, Aim: 255, LagTicks: 255}
	}
	const long = 300 * 24 * time.Hour
	got, err := Decode(Encode(&Frames{
		Term: 1 << 31, Sequence: 255, HostTick: MaxTick, AckedInputTick: MaxTick, LateInputs: 1 << 31, Echo: Echo{long, long, long},
		Batch: FrameBatch{FirstTick: MaxTick, Entries: []Entry{entry}},
	}))
	if err != nil || len(got.(*Frames).Batch.Entries) != 1 || len(entry.Commands) <= len(hostCommands) {
		t.Errorf("a frame of %d commands did not arrive with a player command: %v", len(entry.Commands), err)
	}
}

func TestTheLargestPlayerCommandsLeaveRoomForInputs(t *testing.T) {
	command := PlayerCommand{Tick: MaxTick, Command: world.Command{Kind: world.Configure, Number: 1 << 31, Settings: largestSettings(t)}}
	sent := &Inputs{Commands: FitPlayerCommands(slices.Repeat([]PlayerCommand{command}, 32)), Batch: busyInputBatch(world.MaxLocalPlayers)}
	got, err := Decode(Encode(sent))
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("the largest Configure takes %d bytes", len(Encode(&Inputs{Commands: []PlayerCommand{command}}))-len(Encode(&Inputs{})))
	if m := got.(*Inputs); len(m.Commands) == 0 || len(m.Batch.Entries) < 30 {
		t.Errorf("%d commands arrived, with %d ticks", len(m.Commands), len(m.Batch.Entries))
	}
}

// busyInputBatch makes this many seats turn, aim and shoot on every tick.
func busyInputBatch(seats int) FrameBatch {
	batch := FrameBatch{FirstTick: 1, Entries: make([]Entry, MaxBatchTicks)}
	for tick := range batch.Entries {
		for id := range seats {
			batch.Entries[tick].Inputs[id] = world.Input{
				Buttons: world.Moving | world.Aiming | world.Shooting,
				Move:    world.Direction(tick), Aim: world.Direction(3 * tick), LagTicks: uint8(12 + tick/20),
			}
		}
	}
	return batch
}

func TestPacketHoldsTwoThirdsOfASecondOfEightAimingPlayers(t *testing.T) {
	sent := &Frames{Batch: busyInputBatch(data.MaxSeats)}
	sent.Batch.Entries[5].Inputs[2].Buttons, sent.Batch.Entries[5].Inputs[2].LagTicks = world.Moving, 0
	got, err := Decode(Encode(sent))
	if err != nil {
		t.Fatal(err)
	}
	if entries := got.(*Frames).Batch.Entries; len(entries) < 39 || !cmp.Equal(entries, sent.Batch.Entries[:len(entries)]) {
		t.Errorf("got %d entries, or other ones", len(entries))
	}
}

func TestUnchangedInputsEncodeInAFewBytes(t *testing.T) {
	if size := len(Encode(&Frames{Batch: FrameBatch{Entries: make([]Entry, 60)}})); size > 16 {
		t.Errorf("%d bytes", size)
	}
}

func TestAnotherVersionsHelloStillGivesItsProtocol(t *testing.T) {
	for _, packet := range [][]byte{{0, 200, 1, 'n', 'e', 'w'}, {1, 200, 1, 'n', 'e', 'w'}} {
		m, err := Decode(packet)
		if err != nil || !cmp.Equal(m, &Hello{Protocol: 200}) && !cmp.Equal(m, &Refusal{Protocol: 200}) {
			t.Errorf("got %+v, %v", m, err)
		}
	}
}

func TestOversizedCountsAreRejectedBeforeAllocating(t *testing.T) {
	huge := []byte{0xff, 0xff, 0xff, 0xff, 0x07}
	for name, packet := range map[string][]byte{
		"players":         slices.Concat([]byte{Encode(&Hello{})[0], link.Protocol}, make([]byte, 16), huge),
		"chunk":           slices.Concat([]byte{Encode(&Chunk{})[0], 0}, huge, []byte{0}),
		"player commands": slices.Concat([]byte{Encode(&Inputs{})[0], 0, 0, 0, 0, 0}, huge),
		"commands":        slices.Concat([]byte{Encode(&Frames{})[0]}, make([]byte, 10), []byte{2}, huge),
		"repeats":         slices.Concat([]byte{Encode(&Frames{})[0]}, make([]byte, 10), huge),
	} {
		var err error
		if allocations := testing.AllocsPerRun(1, func() { _, err = Decode(packet) }); !errors.Is(err, errOverLimit) || allocations > 12 {
			t.Errorf("%s: %v, after %v allocations", name, err, allocations)
		}
	}
}

func TestJoinSnapshotRoundTripsThroughChunks(t *testing.T) {
	rules, err := data.Load([]data.File{{Name: "pickups.toml", Text: "coin_value = 9"}})
	if err != nil {
		t.Fatal(err)
	}
	sent := JoinSnapshot{Session: 4, Term: Term{Number: 2}, Rules: PackRules(rules), World: make([]byte, 3000)}
	var encoded []byte
	for _, chunk := range sent.Chunks() {
		if size := len(Encode(&chunk)); size > link.MaxPacket {
			t.Errorf("a chunk is %d bytes", size)
		}
		encoded = append(encoded, chunk.Bytes...)
	}
	got, err := DecodeJoinSnapshot(encoded)
	if err != nil || !cmp.Equal(*got, sent) {
		t.Fatalf("got %+v, %v", got, err)
	}
	adopted, err := UnpackRules(got.Rules)
	if err != nil || adopted.Pickups.CoinValue != 9 || HashRules(adopted) != HashRules(rules) {
		t.Errorf("the rules did not arrive: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, m := range sampleMessages() {
		f.Add(Encode(m))
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		m, err := Decode(packet)
		if err != nil {
			return
		}
		again, err := Decode(Encode(m))
		if diff := cmp.Diff(m, again, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Errorf("it does not read back the same: %v\n%s", err, diff)
		}
	})
}

func FuzzDecodeJoinSnapshot(f *testing.F) {
	f.Add((&JoinSnapshot{Session: 1, Rules: PackRules(data.BuiltIn())}).Chunks()[0].Bytes)
	f.Add((&JoinSnapshot{Rules: compressFiles([]data.File{{Name: "hero.toml", Text: "radius = 3"}}), World: []byte{1}}).Chunks()[0].Bytes)
	f.Fuzz(func(t *testing.T, encoded []byte) {
		snapshot, err := DecodeJoinSnapshot(encoded)
		if err != nil {
			return
		}
		if rules, err := UnpackRules(snapshot.Rules); (rules == nil) == (err == nil) {
			t.Errorf("got rules %t and error %v", rules != nil, err)
		}
	})
}
