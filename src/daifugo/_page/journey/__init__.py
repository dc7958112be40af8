"""成り上がり道中: its tables, their feats and the prizes. It loads only when it is wanted."""
