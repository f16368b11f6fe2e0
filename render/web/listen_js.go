package web

import "errors"

// Listen fails, since a page has no network to listen on.
func (s *Server) Listen(string) error { return errors.ErrUnsupported }
