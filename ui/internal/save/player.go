package save

import (
	"crypto/ed25519"
	"fmt"
	"sync"
	"time"

	"altair/data/msg"
	"altair/game/profile"
	"altair/game/world"
	"altair/net/signalling"
	"altair/ui/internal/save/historystore"
	"altair/ui/internal/save/runstore"
)

// Player is one of the folder's players, held by one running copy of the game at a time. Its methods
// are safe from any goroutine. Those that read or change the profile never wait for the disk.
type Player struct {
	playerFiles
	saver   profileSaver
	history *historystore.Store
	runs    *runstore.Store

	mu                       sync.Mutex // RecordRun blocks the game on this, so never hold it during disk I/O or logging
	profile                  profileFile
	damageNotice, saveNotice msg.Message
	latestResult             profile.RunID // the last finished run that recordEnds has seen
}

// playerFiles is where one player's files are.
type playerFiles struct {
	folder Folder
	number int // from 1
}

// path is stem+extension for the first player, with the number in between for the others.
func (p playerFiles) path(stem, extension string) string {
	if p.number > 1 {
		stem = fmt.Sprintf("%s-%d", stem, p.number)
	}
	return p.folder.path(stem + extension)
}

func (p playerFiles) profilePath() string { return p.path("profile", ".toml") }

func (p playerFiles) lockPath() string { return p.path("profile", ".lock") }

func (p playerFiles) historyPath() string { return p.path("history", "") }

// Number is the player's place in the folder, from 1.
func (p *Player) Number() int { return p.number }

// PicturesDir is the folder for pictures of recaps.
func (p *Player) PicturesDir() string { return p.folder.path("pictures") }

// Identity is the key that identifies the player in a session.
func (p *Player) Identity() ed25519.PrivateKey {
	seed := p.currentInfo().Key
	return ed25519.NewKeyFromSeed(seed[:])
}

// Progress is a copy, cheap enough for every frame.
func (p *Player) Progress() profile.Progress {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.profile.Clone()
}

// UpdateProgress runs the function before it returns, and starts saving the result at once. The function must
// not call the Player.
func (p *Player) UpdateProgress(change func(*profile.Progress)) {
	p.updateProfile(func(stored *profileFile) { change(&stored.Progress) })
	p.saver.flusher.Request()
}

// RecordRun banks the player's earnings from a confirmed world, and adds the run to the history.
// Repeated calls do not pay twice.
func (p *Player) RecordRun(session uint64, w *world.World, seat world.SeatID, now time.Time) {
	p.updateProfile(func(stored *profileFile) { stored.BankEarnings(session, w, seat) })
	p.recordEnds(session, w, w.Seats[seat].Key)
	p.history.Record(session, w, w.Seats[seat].Key, now)
}

// Stage is the key of the stage that the player last chose, or empty.
func (p *Player) Stage() string { return p.currentInfo().Stage }

// SaveStage stores a stage's key for the next launch.
func (p *Player) SaveStage(key string) {
	p.updateProfile(func(stored *profileFile) { stored.Stage = key })
}

// History is the player's nights.
func (p *Player) History() *historystore.Store { return p.history }

// Notice tells the player why progress is not being saved, or else what damage was found at launch.
// It is zero if all is well.
func (p *Player) Notice() msg.Message {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, notice := range []msg.Message{p.saveNotice, p.damageNotice, p.runs.Notice()} {
		if !notice.IsZero() {
			return notice
		}
	}
	return p.history.Notice()
}

// updateProfile makes a change that is saved within saveInterval.
func (p *Player) updateProfile(change func(*profileFile)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change(&p.profile)
}

func (p *Player) currentInfo() playerInfo {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.profile.playerInfo
}

const (
	// rejoinWindow is how long after a crash the others are likely to still be playing.
	rejoinWindow = time.Hour
	// lastSeenPrecision limits how often a long session rewrites the profile.
	lastSeenPrecision = 5 * time.Minute
)

// SaveRejoinCode records that the player is in an online session now. It is cheap to call often.
func (p *Player) SaveRejoinCode(code signalling.InviteCode, now time.Time) {
	p.updateProfile(func(stored *profileFile) {
		stored.Session = rejoinInfo{code.String(), now.UTC().Truncate(lastSeenPrecision)}
	})
}

// ClearRejoinCode records that the player has left a session for good.
func (p *Player) ClearRejoinCode(code signalling.InviteCode) {
	p.updateProfile(func(stored *profileFile) {
		if stored.Session.Code == code.String() {
			stored.Session = rejoinInfo{}
		}
	})
}

// RejoinCode is the code of a recent session that the player never left.
func (p *Player) RejoinCode(now time.Time) (signalling.InviteCode, bool) {
	session := p.currentInfo().Session
	code, err := signalling.ParseInviteCode(session.Code)
	return code, err == nil && now.Sub(session.Seen) < rejoinWindow
}
