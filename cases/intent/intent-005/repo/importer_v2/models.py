from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class Reading(Base):
    __tablename__ = "readings"

    time: Mapped[str] = mapped_column(primary_key=True)
    celsius: Mapped[float]
