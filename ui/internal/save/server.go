package save

import (
	"crypto/ed25519"
	"errors"
	"fmt"

	"github.com/gofrs/flock"

	"altair/data/store"
	"altair/net/signalling"
)

const serverFile = "server.toml"

var serverFormat = store.Format[savedServer]{
	Title:         "save.title_server",
	HeaderComment: "An ALTAIR server. Keep the key to yourself: whoever has it can pass for this server.",
	Version:       1,
	MaxSize:       maxFileBytes,
	Check:         (*savedServer).validate,
}

type savedServer struct {
	Key           keySeed `toml:"key"`
	Code          string  `toml:"code"`
	CodeWasPublic bool    `toml:"code_was_public,omitempty"`
}

func (s *savedServer) validate() error {
	if s.Key == (keySeed{}) {
		return errNoKey
	}
	_, err := signalling.ParseInviteCode(s.Code)
	return err
}

// Server is what a dedicated server keeps across restarts. It is not a player, and has no profile.
type Server struct {
	path  string
	lock  *flock.Flock
	saved savedServer
}

// ClaimServer locks the folder's one server, creates it if there is none, and gives it a new code if asked. Unlike
// a player, a server fails if it cannot save, since its invite code would stop working at the next restart.
func (f Folder) ClaimServer(newCode bool) (*Server, error) {
	lock, err := tryLock(f.path("server.lock"))
	if errors.Is(err, errLocked) {
		return nil, fmt.Errorf("another server is using %s: stop it, or give this one its own --home", f)
	} else if err != nil {
		return nil, fmt.Errorf("the server has nowhere to keep its code: %w", err)
	}
	s := &Server{path: f.path(serverFile), lock: lock}
	if err := s.load(newCode); err != nil {
		s.Release()
		return nil, err
	}
	return s, nil
}

func (s *Server) load(newCode bool) error {
	loaded, err := loadAndRepair(serverFormat, s.path)
	if err != nil {
		return fmt.Errorf("%s cannot be read: %w", s.path, store.ShortCause(err))
	}
	s.saved = loaded.Value
	if !loaded.Found {
		s.saved.Key = newKeySeed()
	} else if !newCode {
		return nil
	}
	s.saved.Code, s.saved.CodeWasPublic = signalling.NewInviteCode().String(), false
	return s.save()
}

// Identity is the key that lets a restarted server resume its run.
func (s *Server) Identity() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(s.saved.Key[:]) }

func (s *Server) Code() signalling.InviteCode {
	code, _ := signalling.ParseInviteCode(s.saved.Code) // the format has checked it
	return code
}

// CodeWasPublic reports whether strangers may have read the code in the public list.
func (s *Server) CodeWasPublic() bool { return s.saved.CodeWasPublic }

// MarkCodePublic saves the first time that it is called for a code.
func (s *Server) MarkCodePublic() error {
	if s.saved.CodeWasPublic {
		return nil
	}
	s.saved.CodeWasPublic = true
	return s.save()
}

func (s *Server) save() error {
	if err := serverFormat.Save(s.path, s.saved); err != nil {
		return fmt.Errorf("%s cannot be saved: %w", s.path, store.ShortCause(err))
	}
	return nil
}

// Release frees the folder for another server.
func (s *Server) Release() { s.lock.Close() }
