package output

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/net/probe"
	"altair/net/sessionrunner"
	"altair/net/signalling"
	"altair/ui/internal/i18n"
)

// event is the part that every line has: its name for scripts, and its text for people.
type event struct {
	Event string `json:"event"`
	text  string
}

func newEvent(name, format string, args ...any) event {
	return event{name, fmt.Sprintf(format, args...)}
}

func (e event) Text() string { return e.text }

// NewLobby says that this machine has started to host.
func NewLobby(code signalling.InviteCode, port int) Line {
	return struct {
		event
		Code string `json:"code"`
		Port int    `json:"port"`
	}{newEvent("lobby", "Invite code: %s (or join this machine's port %d)", code.String(), port), code.String(), port}
}

// NewChecksum is the checksum of this machine's confirmed world, to compare with another machine's.
func NewChecksum(tick fixed.Ticks, sum world.Checksum) Line {
	return struct {
		event
		Tick     fixed.Ticks `json:"tick"`
		Checksum string      `json:"checksum"`
	}{event{Event: "check"}, tick, sum.String()}
}

// NewVersion identifies a build.
func NewVersion(version, commit string, protocol int) Line {
	return struct {
		event
		Version  string `json:"version"`
		Commit   string `json:"commit"`
		Protocol int    `json:"protocol"`
	}{newEvent("version", "altair %s, commit %s, protocol %d", version, commit, protocol), version, commit, protocol}
}

// NewError is the last line before exit status 1. It has no text, since people read errors on standard error.
func NewError(err error) Line {
	var reason sessionrunner.Reason
	if errors.Is(err, signalling.ErrMistyped) || errors.Is(err, signalling.ErrNoTarget) {
		reason = sessionrunner.Mistyped
	} else if failure, isFailure := errors.AsType[*sessionrunner.Failure](err); isFailure {
		reason = failure.Reason
	}
	return struct {
		event
		Message string               `json:"message"`
		Reason  sessionrunner.Reason `json:"reason,omitempty"`
	}{event{Event: "error"}, i18n.EnglishError(err), reason}
}

// Finding is one of the doctor's checks.
type Finding struct {
	Event   string        `json:"event"`
	Check   probe.Check   `json:"check"`
	Target  string        `json:"target"`
	Verdict probe.Verdict `json:"verdict"`
	Cause   probe.Cause   `json:"cause"`
	Message string        `json:"message"`
	Advice  string        `json:"advice"`
	Took    float64       `json:"took_ms,omitempty"`

	subject string
}

func NewFinding(f probe.Finding) Finding {
	return Finding{
		Event: "finding", Check: f.Check, Target: f.Target, Verdict: f.Verdict, Cause: f.Cause,
		Message: i18n.EnglishError(f.Meaning), Advice: i18n.EnglishError(f.Advice), Took: DurationInUnits(f.Took, time.Millisecond),
		subject: strings.TrimSpace(i18n.English(f.Check.Name()) + " " + f.Target),
	}
}

// Err is the finding on one line, for a command that fails because of it.
func (f Finding) Err() error { return fmt.Errorf("%s: %s %s", f.subject, f.Message, f.Advice) }

func (f Finding) Text() string {
	text := fmt.Sprintf("%-8s %s\n%8s %s", f.Verdict, f.subject, "", f.Message)
	if f.Advice != "" {
		text += fmt.Sprintf("\n%8s %s", "->", f.Advice)
	}
	return text
}

// Bench is the measured cost of running the rules.
type Bench struct {
	Event         string  `json:"event"`
	Map           string  `json:"map"`
	Players       uint8   `json:"players"`
	Enemies       int32   `json:"enemies"`
	Minions       int     `json:"minions"` // when the timing begins
	Tick          float64 `json:"tick_us"` // the median of the batches' means
	TickP99       float64 `json:"tick_p99_us"`
	AllocsPerTick float64 `json:"allocs_per_tick"`
	Rollback      float64 `json:"rollback_us"`
	SnapshotBytes int     `json:"snapshot_bytes"`
}

func (b Bench) Text() string {
	return fmt.Sprintf(`Map          %s
Players      %d
Enemies      %d
Minions      %d
Tick         %.1f µs, and %.1f µs at the 99th percentile
Allocations  %.3g a tick
Rollback     %.1f µs for a copy and 12 ticks
Snapshot     %d bytes`, b.Map, b.Players, b.Enemies, b.Minions, b.Tick, b.TickP99, b.AllocsPerTick, b.Rollback, b.SnapshotBytes)
}

// DurationInUnits rounds to one decimal place.
func DurationInUnits(d, unit time.Duration) float64 {
	return math.Round(10*float64(d)/float64(unit)) / 10
}

// NewRulesExported is the line of `rules export`.
func NewRulesExported(dir string, files int) Line {
	const text = "Wrote %d rule files to %s.\nEdit any and delete the rest. Then give the folder to `altair rules check`, and to --rules."
	return struct {
		event
		Dir   string `json:"dir"`
		Files int    `json:"files"`
	}{newEvent("exported", text, files, dir), dir, files}
}

// ruleLocation is data.Location with its JSON names.
type ruleLocation struct {
	File string `json:"file"`
	Line int    `json:"line,omitempty"`
	Key  string `json:"key,omitempty"`
}

// NewRulesChecked is the line of `rules check` for a folder that can be played.
func NewRulesChecked(changes []data.Change) Line {
	var text string
	changed, added := []ruleLocation{}, []ruleLocation{}
	for _, change := range changes {
		format, list := "changed  %v\n", &changed
		if change.Added {
			format, list = "added    %v\n", &added
		}
		if change.UsesDefaultLook {
			format = "added    %v (with no look to borrow art from)\n"
		}
		text, *list = text+fmt.Sprintf(format, change.Location), append(*list, ruleLocation(change.Location))
	}
	text += fmt.Sprintf("No faults: %d changed, %d added. Runs with edited rules earn no coins.", len(changed), len(added))
	if len(changes) == 0 {
		text = "No faults, and no changes: these are the built-in rules, and runs earn coins."
	}
	return struct {
		event
		Edited  bool           `json:"edited"`
		Changed []ruleLocation `json:"changed"`
		Added   []ruleLocation `json:"added"`
	}{event{"rules", text}, len(changes) > 0, changed, added}
}

// NewFault is a line of `rules check` for a folder that is refused.
func NewFault(fault data.Fault) Line {
	return struct {
		event
		ruleLocation
		Cause string `json:"cause"`
	}{event{"fault", i18n.EnglishError(fault)}, ruleLocation(fault.Location), i18n.EnglishError(fault.Cause)}
}
