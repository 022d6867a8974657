"""What outlasts a scene: people, the library, and who may send what and when."""
