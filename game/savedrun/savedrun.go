// Package savedrun turns a run in progress into a description that later releases can read, and back into a world. It does no
// file I/O.
//
// Start with [Describe] and [Description.Restore]. The code_ files list what is saved, under names of their own. Content is named
// by its key, so a description outlasts changes to the world's structs and to the rules' tables.
package savedrun

import (
	"encoding/hex"
	"hash/crc32"
	"slices"
	"strconv"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
)

// Description is a run at one moment.
type Description struct {
	Summary
	// Checksum covers the rest, apart from what the summary repeats. A changed digit would otherwise pass for a valid number.
	Checksum uint32     `toml:"checksum"`
	State    Rows       `toml:"state"`
	Edits    []RuleFile `toml:"rules,omitempty"` // of a run on edited rules
}

// Summary is what a list of saved runs shows. It can be read without the run's rules.
type Summary struct {
	Run     profile.RunID `toml:"run"`
	Mode    string        `toml:"mode"`
	Title   string        `toml:"title,omitempty"` // the name that the leader saved its match rules under
	Map     string        `toml:"map"`
	Tier    string        `toml:"tier"`
	Seconds int32         `toml:"clock_s"`
	Pays    bool          `toml:"pays"`
	Players []Player      `toml:"players"`
}

// Player is someone who has a hero in the run.
type Player struct {
	Key    string `toml:"key"`
	Name   string `toml:"name"`
	Class  string `toml:"class"`
	Level  int32  `toml:"level"`
	IsDead bool   `toml:"dead,omitempty"`
	Bot    bool   `toml:"bot,omitempty"`
}

// RuleFile is a data.File under its stored names.
type RuleFile struct {
	Name string `toml:"name"`
	Text string `toml:"text"`
}

// Rows is the state of a run, in the coder's form.
type Rows []string

// MarshalTOML puts each row on a line of its own.
func (rows Rows) MarshalTOML() ([]byte, error) {
	text := []byte("[\n")
	for _, row := range rows {
		text = append(append(append(text, '\''), row...), "',\n"...) // names are escaped, so no row has a quote
	}
	return append(text, ']'), nil
}

// CanBeSaved reports whether a world has a run to save. A match between machines is not saved: whoever continued it would win
// by forfeit.
func CanBeSaved(w *world.World) bool {
	if !w.InRun() || !w.Mode().HasOpponents() {
		return w.InRun()
	}
	humans := w.SeatsWithHero() & w.SeatsWhere(func(s *world.Seat) bool { return !s.Bot })
	return humans != 0 && humans&^w.SeatsWhere(func(s *world.Seat) bool { return s.Machine == w.Seats[humans.Nth(0)].Machine }) == 0
}

// Summarise is cheap, unlike Describe.
func Summarise(session uint64, w *world.World) Summary {
	s := Summary{
		Run: profile.NewRunID(session, w.Run.Stamp), Mode: w.Mode().Key, Map: w.Stage().Key, Tier: w.Tier().Key,
		Seconds: int32(w.Run.Clock / fixed.Second), Pays: w.PaysCoins(), Title: w.Run.Title.String(),
	}
	for id := range w.SeatsWithHero().All() {
		seat, h := &w.Seats[id], &w.Heroes[id]
		s.Players = append(s.Players, Player{
			Key: hex.EncodeToString(seat.Key[:]), Name: seat.Name.String(), Class: w.Rules.Classes[h.Class].Key, Level: h.Level,
			IsDead: h.State == world.Dead, Bot: seat.Bot,
		})
	}
	return s
}

// Describe describes a session's run in progress. It does not change the world.
func Describe(session uint64, w *world.World) Description {
	c := &coder{keys: newKeyTables(w.Rules)}
	codeState(c, &w.State)
	d := Description{Summary: Summarise(session, w), State: c.written}
	// A guest also has edits if its host is on another release. Those runs go on under the built-in rules.
	for i := 0; w.RulesEdited && i < len(w.Rules.Edits); i++ {
		d.Edits = append(d.Edits, RuleFile(w.Rules.Edits[i]))
	}
	d.Checksum = d.checksum()
	return d
}

func (d *Description) checksum() uint32 {
	texts := slices.Concat([]string{string(d.Run), strconv.FormatBool(d.Pays)}, d.State)
	for _, file := range d.Edits {
		texts = append(texts, file.Name, file.Text)
	}
	var sum uint32
	for _, text := range texts {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(text+"\n"))
	}
	return sum
}

const (
	errChecksum msg.ID = "saved_run.checksum"
	errSummary  msg.ID = "saved_run.bad_summary"
)

// Check finds damage without restoring the run.
func (d *Description) Check() error {
	isBad := func(p Player) bool {
		_, err := world.ParseStoredName(p.Name)
		return err != nil || p.Level < 1
	}
	if _, _, isValid := d.Run.Parts(); !isValid || d.Seconds < 0 || len(d.Players) > data.MaxSeats || slices.ContainsFunc(d.Players, isBad) {
		return errSummary
	}
	if _, err := world.ParseStoredName(d.Title); d.Title != "" && err != nil {
		return errSummary
	}
	if d.Checksum != d.checksum() {
		return errChecksum
	}
	return nil
}

// Rules is the built-in rules, with the run's edits.
func (d *Description) Rules() (*data.Rules, error) {
	if len(d.Edits) == 0 {
		return data.BuiltIn(), nil
	}
	var edits []data.File
	for _, file := range d.Edits {
		edits = append(edits, data.File(file))
	}
	return data.Load(edits)
}

// Has reports whether a player has a hero in the run.
func (s *Summary) Has(player world.Key) bool {
	key := hex.EncodeToString(player[:])
	return slices.ContainsFunc(s.Players, func(p Player) bool { return p.Key == key })
}

// IsParty reports whether several people have a hero in the run.
func (s *Summary) IsParty() bool {
	return world.Count(s.Players, func(p *Player) bool { return !p.Bot }) > 1
}
