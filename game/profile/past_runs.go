package profile

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"altair/game/world"
)

const (
	// maxPastRuns is decades of daily play. After that the oldest are dropped.
	maxPastRuns = 50_000
	// runHashBytes makes it one chance in 200,000 that any two of maxPastRuns share an entry.
	runHashBytes = 6
	// maxWipes is more runs than a machine plays while it is cut off from one that still goes on.
	maxWipes = 8
)

// PastRuns remembers what the ledger forgets, since a saved run may be continued at any time. It has a word for each run, oldest
// first: a hash of its ID, a colon, its highest payout if it has left the ledger, "f" if that included the first-clear bonus, and
// "e" if the player saw it end. As one string, it costs nothing to copy and little to parse.
type PastRuns string

// pastRun is one word of PastRuns.
type pastRun struct {
	hash                        string // with its colon
	coins                       int32
	isPaid, firstClear, isEnded bool
}

func parsePastRun(word string) (run pastRun, isValid bool) {
	hash, rest, _ := strings.Cut(word, ":")
	rest, run.isEnded = strings.CutSuffix(rest, "e")
	rest, run.firstClear = strings.CutSuffix(rest, "f")
	coins, err := strconv.ParseUint(rest, 10, 31)
	run.hash, run.coins, run.isPaid = hash+":", int32(coins), err == nil
	return run, len(hash) == 2*runHashBytes && strings.HasPrefix(word, run.hash) && (run.isPaid || rest == "")
}

func (r pastRun) String() string {
	word := r.hash
	if r.isPaid {
		word += strconv.Itoa(int(r.coins))
	}
	if r.firstClear {
		word += "f"
	}
	if r.isEnded {
		word += "e"
	}
	return word
}

// IsValid checks a value from a file.
func (p PastRuns) IsValid() bool {
	for word := range strings.SplitSeq(string(p), " ") {
		if _, isValid := parsePastRun(word); !isValid {
			return p == ""
		}
	}
	return true
}

func (p PastRuns) find(id RunID) pastRun {
	sum := sha256.Sum256([]byte(id))
	return p.findHash(hex.EncodeToString(sum[:runHashBytes]) + ":")
}

func (p PastRuns) findHash(hash string) pastRun {
	_, after, _ := strings.Cut(string(p), hash)
	rest, _, _ := strings.Cut(after, " ")
	run, _ := parsePastRun(hash + rest)
	return run
}

func (p *PastRuns) put(run pastRun) {
	before, after, isKnown := strings.Cut(string(*p), run.hash)
	if isKnown {
		after = strings.TrimLeft(after, "0123456789fe")
	} else if strings.Count(before, ":") >= maxPastRuns {
		_, before, _ = strings.Cut(before, " ")
	}
	if !isKnown && before != "" {
		before += " "
	}
	*p = PastRuns(before + run.String() + after)
}

func (p *PastRuns) addPayment(payment *Payment) {
	run := p.find(payment.Run)
	run.isPaid, run.coins, run.firstClear = true, max(run.coins, payment.Coins), run.firstClear || payment.FirstClear
	p.put(run)
}

// Merge adds what another copy of the profile has learnt since an earlier one.
func (p *PastRuns) Merge(earlier, later PastRuns) {
	known := map[string]bool{}
	for word := range strings.FieldsSeq(string(earlier)) {
		known[word] = true
	}
	for word := range strings.FieldsSeq(string(later)) {
		if run, _ := parsePastRun(word); !known[word] {
			own := p.findHash(run.hash)
			p.put(pastRun{run.hash, max(own.coins, run.coins), own.isPaid || run.isPaid, own.firstClear || run.firstClear, own.isEnded || run.isEnded})
		}
	}
}

// HasEnded reports whether the player has seen a run end.
func (p *Progress) HasEnded(run RunID) bool { return p.PastRuns.find(run).isEnded }

func (p *Progress) setEnded(id RunID, isEnded bool) {
	if run := p.PastRuns.find(id); run.isEnded != isEnded {
		run.isEnded = isEnded
		p.PastRuns.put(run)
	}
}

// wipeID tells the copies of a run that a network split makes from those that were continued from a save.
func wipeID(run RunID, w *world.World) string { return fmt.Sprintf("%s-%08x", run, w.ContinueID) }

// RecordEnds marks the runs that have ended in a confirmed world with the player in them, and returns them. It leaves out a run
// that was abandoned.
func (p *Progress) RecordEnds(session uint64, w *world.World, player world.Key) (ended []RunID) {
	for i := range w.Results {
		result := &w.Results[i]
		if result.IsAbandoned() || world.Find(result.Players[:], func(r *world.PlayerResult) bool { return r.Key == player }) == nil {
			continue
		}
		run := NewRunID(session, result.Stamp)
		if wipe := wipeID(run, w); result.Outcome != world.Wiped {
			p.forgetWipe(wipe)
		} else if !p.HasEnded(run) {
			p.Wipes = append(slices.Clip(p.Wipes[max(len(p.Wipes)+1-maxWipes, 0):]), wipe)
		}
		p.setEnded(run, true)
		ended = append(ended, run)
	}
	return ended
}

func (p *Progress) forgetWipe(wipe string) (wasKnown bool) {
	index := slices.Index(p.Wipes, wipe)
	if index >= 0 {
		p.Wipes = slices.Concat(p.Wipes[:index], p.Wipes[index+1:]) // a new slice, since clones share it
	}
	return index >= 0
}

// RecordLiveRun takes back a wipe that happened only on one side of a split, once the player is in the live run again.
func (p *Progress) RecordLiveRun(session uint64, w *world.World) {
	if run := NewRunID(session, w.Run.Stamp); w.InRun() && p.forgetWipe(wipeID(run, w)) {
		p.setEnded(run, false)
	}
}

// MustWatch reports whether a world's run is another copy of one that the player has seen end.
func (p *Progress) MustWatch(session uint64, w *world.World) bool {
	run := NewRunID(session, w.Run.Stamp)
	return w.InRun() && p.HasEnded(run) && !slices.Contains(p.Wipes, wipeID(run, w))
}
