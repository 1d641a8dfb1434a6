"""The local models and the client for model servers."""
